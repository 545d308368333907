import type { Vector } from '../core/geometry';
import type { Seat } from '../core/seats';
import type { NoiseKind } from './stealth/tuning';

/** Positions are in cells. */
export type NinjaEvent =
  | {
      readonly type:
        | 'levelStarted'
        | 'rangesToggled'
        | 'outraced'
        | 'lifeRegained'
        | 'examPassed'
        | 'gameOver'
        | 'countedDown';
    }
  | { readonly type: 'levelCleared'; readonly stars: number }
  /** The winner is null for a draw. */
  | { readonly type: 'roundEnded' | 'matchEnded'; readonly winner: Seat | null }
  | {
      readonly type: 'targetCaught';
      readonly position: Vector;
      readonly points: number;
      readonly chain: number;
      /** He never saw her coming, which pays more. */
      readonly isUnawares?: true;
      /** Whose it is, in a run for two. */
      readonly seat?: Seat;
    }
  | { readonly type: 'noise'; readonly kind: NoiseKind; readonly position: Vector }
  | { readonly type: PlacedEventType; readonly position: Vector };

export type PlacedEventType =
  | 'stepped'
  | 'bumped'
  | 'dashed'
  | 'dashRecharged'
  | 'smokeThrown'
  | 'smokeCleared'
  | 'smokeCollected'
  | 'skillRefused'
  | 'monsterAlerted'
  | 'targetAlerted'
  | 'trackerSuspicious'
  | 'trackerGaveUp'
  | 'trackerDispelled'
  | 'logThrown'
  | 'logCollected'
  | 'scrollOpened'
  | 'spawned'
  | 'targetStolen'
  | 'targetFreed'
  | 'deciderAppeared'
  | 'deadHeat'
  | 'playerCaught'
  | 'playerKnockedDown';
