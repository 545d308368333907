import type { Vector } from '../core/geometry';

/** Positions are in cells. */
export type NinjaEvent =
  | {
      readonly type:
        'levelStarted' | 'rangesToggled' | 'outraced' | 'lifeRegained' | 'examPassed' | 'gameOver';
    }
  | { readonly type: 'levelCleared'; readonly stars: number }
  | {
      readonly type: 'targetCaught';
      readonly position: Vector;
      readonly points: number;
      readonly chain: number;
    }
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
  | 'spawned'
  | 'targetStolen'
  | 'playerCaught';
