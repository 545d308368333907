import type { BaseInput } from '../core/World';
import type { Direction } from './map/Direction';

export interface NinjaInput extends BaseInput {
  /** Of the directions that are held, the newest. */
  readonly move: Direction | null;
  /** An older one that is still held, taken while `move` is blocked. */
  readonly orElse: Direction | null;
  readonly dash: boolean;
  readonly smoke: boolean;
  /** Throws a log. Absent from runs that are older than it. */
  readonly decoy?: boolean;
  /** Shows or hides how far everyone senses. */
  readonly range: boolean;
}

export const IDLE: NinjaInput = { move: null, orElse: null, dash: false, smoke: false, range: false };
