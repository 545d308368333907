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
      hasTwoSeats: true,
    },
    {
      id: 'endless',
      name: 'Endless',
      description: 'New mazes without end, each harder than the last.',
      hasTwoSeats: true,
    },
  ],
  formatScore: String,
};
