import type { Billing } from '../core/GameRules';
import { MODES } from './modes';

export const zombieBilling: Billing = {
  id: 'zombie',
  title: 'Zombie Escape',
  modes: [MODES.survival, MODES.horde],
  formatScore: String,
};
