import { lerp } from '../../core/geometry';
import type { Tier } from '../kinds';
import { DIFFICULTY, TIERS } from '../tuning';

export interface Difficulty {
  readonly stage: number;
  readonly tier: Tier;
  /** How many may attack at once. A boss's escorts count with it as one. */
  readonly divers: number;
  readonly launchGapTicks: number;
  readonly entryPxPerTick: number;
  readonly divePxPerTick: number;
  readonly pelletPxPerTick: number;
  /** On average. */
  readonly shotsPerDive: number;
  readonly entryFireOdds: number;
}

export function difficultyOf(stage: number, rampFactor = 1): Difficulty {
  const progress = (rampFactor * (stage - 1)) / (DIFFICULTY.fullStage - 1);
  const ramp = ([first, full]: readonly [number, number]): number => lerp(first, full, Math.min(1, progress));
  return {
    stage,
    tier: tierOf(stage),
    divers: Math.round(ramp(DIFFICULTY.divers)),
    launchGapTicks: ramp(DIFFICULTY.launchGapTicks),
    entryPxPerTick: ramp(DIFFICULTY.entryPxPerTick),
    // Dives alone never stop speeding up, so that every run ends.
    divePxPerTick: lerp(DIFFICULTY.divePxPerTick[0], DIFFICULTY.divePxPerTick[1], progress),
    pelletPxPerTick: ramp(DIFFICULTY.pelletPxPerTick),
    shotsPerDive: ramp(DIFFICULTY.shotsPerDive),
    entryFireOdds: stage === 1 ? 0 : ramp(DIFFICULTY.entryFireOdds),
  };
}

function tierOf(stage: number): Tier {
  if (stage >= TIERS.late.fromStage) return 'late';
  return stage >= TIERS.middle.fromStage ? 'middle' : 'early';
}
