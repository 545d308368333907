import type { NonEmpty } from '../../core/NonEmpty';
import type { MothershipKind } from '../kinds';
import { EVEN_TEMPER, type Temper } from '../motherships/Temper';
import { TIERS } from '../tuning';

/** How the swarm attacks from some stage on. `TIERS` says what each part means. */
export interface Tactics {
  readonly fromStage: number;
  readonly wingSize: number;
  readonly divesFromWave: number | null;
  readonly leadsTarget: boolean;
}

/** How a mode's stages grow harder. */
export interface Curve {
  /** Stage 1 has the numbers that `DIFFICULTY` gives this many stages later, and each next one `stride` more. */
  readonly headStart: number;
  readonly stride: number;
  readonly tactics: NonEmpty<Tactics>;
  /** The next wave sets out while this many are still flying in. */
  readonly waveOverlap: number;
  readonly flyBys: number;
  readonly tempers: Partial<Record<MothershipKind, Temper>>;
}

export type CurveId = 'stepped' | 'smooth' | 'dense';

/** The first release's, on which everything changes at once on stage 6. */
const STEPPED: Curve = {
  headStart: 0,
  stride: 1,
  tactics: [TIERS.early, TIERS.middle, TIERS.late],
  waveOverlap: 0,
  flyBys: 0,
  tempers: {},
};

/** One new tactic at a time, and never on a stage that brings a newcomer. */
const SMOOTH: Curve = {
  ...STEPPED,
  tactics: [
    TIERS.early,
    { fromStage: 2, wingSize: 1, divesFromWave: 4, leadsTarget: false },
    { fromStage: 9, wingSize: 2, divesFromWave: 4, leadsTarget: false },
    { fromStage: 12, wingSize: 2, divesFromWave: 3, leadsTarget: false },
    { fromStage: 13, wingSize: 2, divesFromWave: 2, leadsTarget: false },
    { fromStage: 14, wingSize: 2, divesFromWave: 2, leadsTarget: true },
    { ...TIERS.late, fromStage: 17 },
  ],
  tempers: {
    hive: { ...EVEN_TEMPER, rest: 0.8 },
    dreadnought: { health: 0.8, rest: 1.6, signal: 1.25, shotSpeed: 0.9 },
  },
};

/** A Voyage lasts far longer than a run of Arcade, so its numbers start higher and rise more slowly. */
export const VOYAGE_CURVE: Curve = { ...SMOOTH, headStart: 2, stride: 0.8 };

export const CURVES: Readonly<Record<CurveId, Curve>> = {
  stepped: STEPPED,
  smooth: SMOOTH,
  dense: {
    ...SMOOTH,
    stride: 0.8,
    waveOverlap: 12,
    flyBys: 5,
    // A long duel would waste the clock.
    tempers: {
      hive: { ...EVEN_TEMPER, health: 0.5 },
      dreadnought: { health: 0.5, rest: 1.6, signal: 1.25, shotSpeed: 0.9 },
      oracle: { ...EVEN_TEMPER, health: 0.5 },
    },
  },
};
