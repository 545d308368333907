import type { Billing } from '../core/GameRules';

export const cyberionBilling: Billing = {
  id: 'cyberion',
  title: 'Cyberion',
  order: 5,
  modes: [{ id: 'story', name: 'Story', description: 'Explore, barter and brawl. About 45 minutes.' }],
  formatScore: String,
};
