import type { Billing } from '../core/GameRules';
import { MODES } from './modes';
import { formatMoney } from './money';

export const taxiBilling: Billing = {
  id: 'taxi',
  title: 'Night Taxi',
  order: 3,
  modes: MODES,
  formatScore: formatMoney,
};
