import { clamp } from '../../core/geometry';
import { inputOfSeat, type Seat } from '../../core/seats';
import { IDLE_INPUT, type GalagaInput } from '../GalagaInput';
import type { Surroundings } from '../Surroundings';
import { CHOICE } from '../tuning';
import { FreshPress } from './FreshPress';
import type { ModuleId } from './modules';
import type { SectorId } from './sectors';

export type Offer =
  | { readonly kind: 'module'; readonly options: readonly ModuleId[] }
  | { readonly kind: 'sector'; readonly options: readonly SectorId[] };

/** One of a few options side by side, picked with the ship's own controls. */
export class Choice {
  cursor: number;
  readonly trigger = new FreshPress();
  /** Null at first, so that a key which is already held does not move the cursor. */
  private lastDirection: number | null = null;

  constructor(
    readonly offer: Offer,
    /** Whose turn it is to choose. */
    readonly seat: Seat,
  ) {
    this.cursor = Math.floor((offer.options.length - 1) / 2);
  }

  /** Says whether the option under the cursor has been taken. */
  update(field: Pick<Surroundings, 'emit'>, input: GalagaInput): boolean {
    const { move, fire, point } = inputOfSeat(input, this.seat, IDLE_INPUT);
    const direction = Math.abs(move) < CHOICE.tilt ? 0 : Math.sign(move);
    const step = direction === (this.lastDirection ?? direction) ? 0 : direction;
    this.lastDirection = direction;
    const cursor = clamp(point ?? this.cursor + step, 0, this.offer.options.length - 1);
    if (cursor !== this.cursor) field.emit({ type: 'cursorMoved' });
    this.cursor = cursor;
    return this.trigger.update(fire);
  }
}
