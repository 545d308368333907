import type { Billing } from '../core/GameRules';
import { formatMoney } from './money';

export const taxiBilling: Billing = {
  id: 'taxi',
  title: 'Night Taxi',
  order: 3,
  modes: [
    { id: 'shift', name: 'Shift', description: 'Earn 500 in 125 seconds, on one of six routes.' },
    { id: 'overtime', name: 'Overtime', description: 'An endless road, where each fare buys more time.' },
  ],
  formatScore: formatMoney,
};
