import type { Mode } from '../core/GameRules';
import { findMode } from '../core/modes';
import { SHIFT, GENERATOR, OVERTIME } from './tuning';

export interface ModeRules extends Mode {
  readonly startFrames: number;
  /** Earning this wins, and the time left decides the medal. Null for a run that cannot be won. */
  readonly targetCents: number | null;
  readonly faresAddTime: boolean;
  /** In each such stretch the traffic grows by as much as there was at the start. Null for steady traffic. */
  readonly thickeningFrames: number | null;
  /** Between passengers, on a route that is made from a seed. */
  readonly gapPx: readonly [number, number];
}

export const MODES = [
  {
    id: 'shift',
    name: 'Shift',
    description: 'Earn 500 in 125 seconds, on one of six routes.',
    hasTwoSeats: true,
    startFrames: SHIFT.frames,
    targetCents: SHIFT.targetCents,
    faresAddTime: false,
    thickeningFrames: null,
    gapPx: GENERATOR.gapPx.shift,
  },
  {
    id: 'overtime',
    name: 'Overtime',
    description: 'An endless road, where each fare buys more time.',
    hasTwoSeats: true,
    startFrames: OVERTIME.startFrames,
    targetCents: null,
    faresAddTime: true,
    thickeningFrames: OVERTIME.thickeningFrames,
    gapPx: GENERATOR.gapPx.overtime,
  },
] as const satisfies readonly ModeRules[];

export function rulesOfMode(id: string): ModeRules {
  return findMode('Night Taxi', MODES, id);
}
