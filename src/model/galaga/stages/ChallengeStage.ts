import { sumOf } from '../../core/sumOf';
import type { Battlefield } from '../Battlefield';
import { createFighter, type SwarmKind } from '../fighters/createFighter';
import type { Fighter } from '../fighters/Fighter';
import { BonusSquad } from '../fighters/BonusSquad';
import type { PathId } from '../paths/Flight';
import { CHALLENGE } from '../tuning';
import type { Stage } from './Stage';
import { WaveQueue, type WavePlan } from './WaveQueue';

export interface ChallengeResult {
  readonly hits: number;
  readonly bonus: number;
  readonly perfect: boolean;
}

interface Pattern {
  readonly kind: SwarmKind;
  readonly top: PathId;
  readonly side: PathId;
}

/** They never vary, so that they can be learnt. */
const PATTERNS = [
  { kind: 'blue', top: 'fishhook', side: 'arch' },
  { kind: 'red', top: 'pendulum', side: 'hoop' },
  { kind: 'splinter', top: 'hairpin', side: 'ripple' },
  { kind: 'blue', top: 'whirl', side: 'garland' },
  { kind: 'red', top: 'ribbon', side: 'infinity' },
  { kind: 'splinter', top: 'ladder', side: 'diamond' },
  { kind: 'blue', top: 'clover', side: 'comet' },
  { kind: 'red', top: 'helix', side: 'crown' },
] as const satisfies readonly Pattern[];

const WAVES: readonly (Pick<WavePlan, 'side' | 'layout'> & { from: 'top' | 'side'; hasBosses?: true })[] = [
  { from: 'top', side: -1, layout: 'mirrored' },
  { from: 'side', side: -1, layout: 'file', hasBosses: true },
  { from: 'side', side: 1, layout: 'file' },
  { from: 'top', side: 1, layout: 'file' },
  { from: 'top', side: -1, layout: 'file' },
];

const WAVE_SIZE = CHALLENGE.targets / WAVES.length;

/** Target practice: five waves fly through without attacking. */
export class ChallengeStage implements Stage {
  readonly kind = 'challenge';
  private readonly waves = new WaveQueue();
  private readonly squads: BonusSquad[] = [];

  /** `round` counts from 0, and sets the pattern and what a whole wave pays. */
  constructor(
    readonly number: number,
    readonly round: number,
  ) {
    const pattern = PATTERNS[round % PATTERNS.length] ?? PATTERNS[0];
    const points = pattern === PATTERNS[0] ? CHALLENGE.firstPatternPoints : CHALLENGE.laterPatternPoints;
    const wavePoints = CHALLENGE.wavePoints[Math.floor(round / 2)] ?? CHALLENGE.mostWavePoints;

    for (const { from, side, layout, hasBosses } of WAVES) {
      const squad = new BonusSquad(WAVE_SIZE, wavePoints);
      const fighters = Array.from({ length: WAVE_SIZE }, (_, index): Fighter => {
        const isBoss = hasBosses === true && index % 2 === 0;
        return createFighter(isBoss ? 'boss' : pattern.kind, null, { bounty: isBoss ? null : points, squad });
      });
      const { pxPerTick, gapPx } = CHALLENGE;
      this.waves.add(fighters, 'passing', { path: pattern[from], side, layout, pxPerTick, gapPx });
      this.squads.push(squad);
    }
  }

  get result(): ChallengeResult {
    const hits = sumOf(this.squads, (squad) => squad.kills);
    const perfect = hits === CHALLENGE.targets;
    return { hits, perfect, bonus: perfect ? CHALLENGE.perfectPoints : hits * CHALLENGE.pointsPerHit };
  }

  update(field: Battlefield): void {
    this.waves.update(field);
  }

  isBeaten(field: Battlefield): boolean {
    return this.waves.isEmpty && field.fighters.length === 0;
  }
}
