import { lerp } from '../../core/geometry';
import type { Tier } from '../kinds';
import { DIFFICULTY, ENEMY_FIRE, TIERS } from '../tuning';
import { CURVES, type Curve, type Tactics } from './curves';

export interface Difficulty extends Omit<Tactics, 'fromStage'> {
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
  readonly mostPellets: number;
}

export function difficultyOf(stage: number, rampFactor = 1, curve: Curve = CURVES.stepped): Difficulty {
  const progress = (curve.headStart + rampFactor * curve.stride * (stage - 1)) / (DIFFICULTY.fullStage - 1);
  const { wingSize, divesFromWave, leadsTarget } =
    curve.tactics.findLast(({ fromStage }) => stage >= fromStage) ?? curve.tactics[0];
  const ramp = ([first, full]: readonly [number, number]): number => lerp(first, full, Math.min(1, progress));
  return {
    stage,
    tier: tierOf(stage),
    wingSize,
    divesFromWave,
    leadsTarget,
    mostPellets: ENEMY_FIRE.mostPellets,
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
