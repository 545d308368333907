import type { Billing } from '../core/GameRules';
import { MODES } from './modes';

export const galagaBilling: Billing = {
  id: 'galaga',
  title: 'Star Swarm',
  order: 1,
  modes: MODES,
  formatScore: String,
};
