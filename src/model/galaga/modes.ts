import type { Mode } from '../core/GameRules';
import { findMode } from '../core/modes';
import { CARAVAN } from './tuning';

export interface ModeRules extends Mode {
  /** Power-ups, bombs, the newcomers and motherships. */
  readonly hasExtras: boolean;
  /** Null for no clock. */
  readonly limitTicks: number | null;
}

export const MODES = [
  {
    id: 'arcade',
    name: 'Arcade',
    description: 'Power-ups, new enemies and motherships.',
    hasTwoSeats: true,
    hasExtras: true,
    limitTicks: null,
  },
  {
    id: 'classic',
    name: 'Classic',
    description: 'Just you, two shots and the swarm.',
    hasTwoSeats: true,
    hasExtras: false,
    limitTicks: null,
  },
  {
    id: 'caravan',
    name: 'Caravan',
    description: 'Five minutes of Arcade, for score.',
    hasTwoSeats: true,
    hasExtras: true,
    limitTicks: CARAVAN.ticks,
  },
] as const satisfies readonly ModeRules[];

export function rulesOfMode(id: string): ModeRules {
  return findMode('Star Swarm', MODES, id);
}
