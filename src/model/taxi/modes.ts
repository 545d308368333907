import type { Mode } from '../core/GameRules';
import { findVersion } from '../core/modes';
import type { NonEmpty } from '../core/NonEmpty';
import { SHIFT, GENERATOR, OVERTIME } from './tuning';

export interface ModeRules extends Mode {
  readonly rulesVersion: number;
  readonly startFrames: number;
  /** Earning this wins, and the time left decides the medal. Null for a run that cannot be won. */
  readonly targetCents: number | null;
  readonly faresAddTime: boolean;
  /** In each such stretch the traffic grows by as much as there was at the start. Null for steady traffic. */
  readonly thickeningFrames: number | null;
  /** Between passengers, on a route that is made from a seed. */
  readonly gapPx: readonly [number, number];
  readonly trafficChangesLanes: boolean;
  /** A stop past the flag ends the trip only at the flag's own kerb. */
  readonly paysAtKerbOnly: boolean;
}

const SHIFT_1: ModeRules = {
  id: 'shift',
  rulesVersion: 1,
  name: 'Shift',
  description: 'Earn 500 in 125 seconds, on one of six routes.',
  hasTwoSeats: true,
  hasFastestWins: true,
  startFrames: SHIFT.frames,
  targetCents: SHIFT.targetCents,
  faresAddTime: false,
  thickeningFrames: null,
  gapPx: GENERATOR.gapPx.shift,
  trafficChangesLanes: false,
  paysAtKerbOnly: false,
};

const OVERTIME_1: ModeRules = {
  id: 'overtime',
  rulesVersion: 1,
  name: 'Overtime',
  description: 'An endless road, where each fare buys more time.',
  hasTwoSeats: true,
  startFrames: OVERTIME.startFrames,
  targetCents: null,
  faresAddTime: true,
  thickeningFrames: OVERTIME.thickeningFrames,
  gapPx: GENERATOR.gapPx.overtime,
  trafficChangesLanes: false,
  paysAtKerbOnly: false,
};

const OVERTIME_2: ModeRules = {
  ...OVERTIME_1,
  rulesVersion: 2,
  trafficChangesLanes: true,
  paysAtKerbOnly: true,
};

/** Its rules and its world are in `career/`. */
const CAREER_1: Mode = {
  id: 'career',
  rulesVersion: 1,
  name: 'Career',
  description: 'Seven nights of weaving for tips, to pay off the cab.',
  hasDifficulties: true,
  isBigAdventure: true,
};

/** The newest rules of each. */
export const MODES: NonEmpty<Mode> = [SHIFT_1, OVERTIME_2, CAREER_1];

/** Oldest first. A released row never changes: a change is a new row, with the next version. */
const VERSIONS = [SHIFT_1, OVERTIME_1, OVERTIME_2];

/** For a mode that is played in a `TaxiWorld`. Without a version, the newest. */
export function rulesOfMode(id: string, version?: number): ModeRules {
  return findVersion('Night Taxi', VERSIONS, id, version);
}
