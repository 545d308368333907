import type { Billing } from '../core/GameRules';

export const cyberionBilling: Billing = {
  id: 'cyberion',
  title: 'Cyberion',
  order: 5,
  modes: [{ id: 'story', name: 'Story', description: 'Puzzles, choices and three endings. About an hour.' }],
  formatScore: String,
};
