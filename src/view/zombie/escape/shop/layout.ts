import type { Rect } from '../../../../model/core/geometry';
import type { Seat } from '../../../../model/core/seats';
import type { CounterSpot, Slot } from '../../../../model/zombie/escape/kinds';
import { GUN_NAMES } from '../../../../model/zombie/tuning';
import { column, inset, rect, strip } from '../../../widgets/rects';

export const SLIDE_TICKS = 24;
export const HEADER = rect(4, 4, 472, 40);
/** For one player, beside the counter. */
export const TALLY_PANEL = rect(316, 48, 160, 308);
export const TALLY_LIST = strip(inset(TALLY_PANEL, 3), 19, TALLY_PANEL.height - 25);

const LOCK_PX = 22;

export type Spot = CounterSpot | 'done';

/** Where things lie on one seat's counter. */
export class CounterLayout {
  readonly panel: Rect;
  readonly vitals: Rect;
  readonly details: Rect;
  readonly belt: Rect;
  private readonly inner: Rect;

  constructor(seat: Seat, isForTwo: boolean) {
    this.panel = isForTwo ? rect(4 + 238 * seat, 48, 234, 308) : rect(4, 48, 308, 308);
    this.inner = inset(this.panel, 5);
    this.vitals = strip(this.inner, 0, 14);
    this.details = strip(this.inner, 249, 24);
    this.belt = strip(this.inner, 274, 25);
  }

  /** A perk's card. Its lock is beside it. */
  card(slot: Slot): Rect {
    return { ...strip(this.inner, 17 + 43 * slot, 40), width: this.inner.width - LOCK_PX - 3 };
  }

  areaOf(spot: Spot): Rect {
    const gun = Object.keys(GUN_NAMES).indexOf(spot);
    if (gun >= 0) return rounded(column(strip(this.inner, 190, 33), gun, 5, 3));
    const button = ['reroll', 'heart', 'done'].indexOf(spot);
    if (button >= 0) return rounded(column(strip(this.inner, 227, 19), button, 3, 3));
    const card = this.card(Number(spot.at(-1)) as Slot);
    return spot.startsWith('perk') ? card : rect(card.x + card.width + 3, card.y, LOCK_PX, card.height);
  }
}

function rounded({ x, y, width, height }: Rect): Rect {
  return rect(Math.round(x), y, Math.round(width), height);
}
