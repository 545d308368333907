// Where everything lies in the open shop, in the field's pixels.
import type { Rect } from '../../../model/core/geometry';
import type { Offer } from '../../../model/zombie/shop/Shop';
import { column, rect } from '../../widgets/rects';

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
