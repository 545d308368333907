import type { Billing } from '../core/GameRules';
import { ESCAPE_MODE } from './escape/mode';
import { rulesOfMode } from './modes';

export const zombieBilling: Billing = {
  id: 'zombie',
  title: 'Zombie Escape',
  order: 2,
  modes: [rulesOfMode('survival'), rulesOfMode('horde'), ESCAPE_MODE],
  formatScore: String,
};
