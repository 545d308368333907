import type { Battlefield } from '../Battlefield';
import type { StageKind } from '../kinds';

/** Decides which enemies come and when they attack. */
export interface Stage {
  readonly kind: StageKind;
  readonly number: number;
  update(field: Battlefield): void;
  /** No enemy is left, and none is still to come. */
  isBeaten(field: Battlefield): boolean;
}
