import type { Billing } from '../core/GameRules';

export const ninjaBilling: Billing = {
  id: 'ninja',
  title: 'Sakura',
  order: 4,
  modes: [
    {
      id: 'campaign',
      name: 'Campaign',
      description: 'The ninja exam, level by level. And a map editor.',
      rulesVersion: 2,
      hasTwoSeats: true,
    },
    {
      id: 'endless',
      name: 'Endless',
      description: 'New mazes without end, each harder than the last.',
      hasTwoSeats: true,
    },
    {
      id: 'shadow',
      name: 'Shadow',
      description: 'Twenty nights of stealth, and a duel with Yoru.',
      hasDifficulties: true,
      isBigAdventure: true,
    },
  ],
  formatScore: String,
};
