import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Customer } from '../../../model/zombie/shop/Customer';
import { LAST_ORDERS } from '../../../model/zombie/tuning';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { SEAT_COLOURS } from '../../core/seatMarks';
import type { DrawOptions, Overlay } from '../../GameLook';
import { mouseButton } from '../../widgets/mouseButton';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { detailsOf, paintBriefDetails, spoken, type Details } from './details';
import { cardOf, CLOSE_BUTTON, paneOf, RECEIPT } from './layout';
import { receiptLabel } from './receiptLabel';
import { describe, receiptFor, type Attempt } from './wording';

/** The top of a pane, where its seat's mark and name are. */
const HEADING = { indentPx: 14, heightPx: 16 };

/** The shop for two. The cursors are the world's, so it takes no focus: its buttons are there for the mouse. */
export function cursorOverlay(
  { shop, customer: { offers } }: ReadOnly<ZombieWorld>,
  options: DrawOptions,
  attempts: readonly (Attempt | undefined)[],
): Overlay<ZombieInput> {
  const counters = shop.customers.map((customer) => {
    const { seat } = customer.player;
    const keys = `Move to choose. ${options.labelFor('fire', seat)} buys. ${options.labelFor('shop', seat)} when done.`;
    return {
      seat,
      name: options.seatNames?.[seat] ?? `Player ${seat + 1}`,
      details: detailsAtCursor(customer),
      attempt: attempts[seat],
      receipt: receiptFor(attempts[seat], customer, options) ?? keys,
    };
  });

  return {
    revision: JSON.stringify(counters),
    compose: (send) => ({
      widgets: [
        ...offers.map((offer) =>
          mouseButton(cardOf(offer, offers), describe(offer).name, {
            onPoint: () => send({ pointAt: offer.id }),
            onPress: () => send({ buy: offer.id }),
          }),
        ),
        mouseButton(CLOSE_BUTTON, 'Done', {
          onPoint: () => send({ pointAt: 'done' }),
          onPress: () => send({ toggleShop: true }),
        }),
        ...counters.flatMap(({ seat, name, details, attempt, receipt }) => [
          pane(inset(paneOf(seat), 6, 4), name, SEAT_COLOURS[seat], details),
          receiptLabel(column(RECEIPT, seat, counters.length, 0), attempt, receipt),
        ]),
      ],
    }),
  };
}

function detailsAtCursor(customer: ReadOnly<Customer>): Details {
  const offer = customer.offers.find(({ id }) => id === customer.cursor.spot);
  if (offer !== undefined) return detailsOf(offer, customer);
  return {
    name: 'Done',
    text: `The shop closes when you are both done, or ${LAST_ORDERS.ticks / TICKS_PER_SECOND} seconds after one of you is.`,
    columns: [],
    verdict: customer.isDone ? 'Waiting for your partner.' : 'Back to the fight?',
    isRefused: false,
  };
}

function pane(area: Rect, name: string, colour: string, details: Details): Widget {
  const { indentPx, heightPx } = HEADING;
  return {
    area,
    element: {
      key: `pane ${area.y}`,
      tag: 'p',
      text: `${name}: ${details.name}. ${spoken(details)}`,
      attributes: { role: 'status' },
    },
    paint(painter) {
      painter.line(name, rect(area.x + indentPx, area.y, area.width / 2, 12), { size: 10, colour });
      paintBriefDetails(painter, strip(area, heightPx, area.height - heightPx), details);
    },
  };
}
