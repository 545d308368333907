// Where everything lies in the open shop, in the field's pixels.
import type { Rect } from '../../../model/core/geometry';
import type { Seat } from '../../../model/core/seats';
import type { ShopSpot } from '../../../model/zombie/kinds';
import type { Offer } from '../../../model/zombie/shop/Customer';
import { column, rect, strip } from '../../widgets/rects';

export const SHOP = rect(14, 38, 452, 316);
export const CLOSE_BUTTON = rect(366, 47, 90, 20);
export const DETAILS = rect(318, 80, 138, 244);
export const RECEIPT = rect(24, 330, 432, 16);

export const SHELVES: Readonly<Record<Offer['shelf'], Rect>> = {
  guns: rect(24, 90, 286, 66),
  upgrades: rect(24, 176, 286, 62),
  supplies: rect(24, 258, 286, 62),
};

/** A ware keeps its place when its neighbours are sold. */
export function cardOf(offer: Offer, offers: readonly Offer[]): Rect {
  const neighbours = offers.filter(({ shelf }) => shelf === offer.shelf);
  return column(SHELVES[offer.shelf], neighbours.indexOf(offer), neighbours.length, 4);
}

export function areaOf(spot: ShopSpot, offers: readonly Offer[]): Rect {
  const offer = offers.find(({ id }) => id === spot);
  return offer === undefined ? CLOSE_BUTTON : cardOf(offer, offers);
}

/** For two, each has half of the pane beside the shelves. */
export function paneOf(seat: Seat): Rect {
  return strip(DETAILS, seat * (DETAILS.height / 2 + 1), DETAILS.height / 2 - 1);
}
