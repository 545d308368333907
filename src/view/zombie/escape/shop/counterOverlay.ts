import type { Rect } from '../../../../model/core/geometry';
import type { ReadOnly } from '../../../../model/core/ReadOnly';
import type { EscapeWorld } from '../../../../model/zombie/escape/EscapeWorld';
import type { Counter, PerkOffer } from '../../../../model/zombie/escape/shop/Counter';
import type { ZombieInput } from '../../../../model/zombie/ZombieInput';
import { SEAT_COLOURS } from '../../../core/seatMarks';
import type { DrawOptions, Overlay } from '../../../GameLook';
import { breakdownList } from '../../../screens/breakdownList';
import { INKS } from '../../../theme';
import type { Painter } from '../../../widgets/Painter';
import { inset, rect, strip } from '../../../widgets/rects';
import type { Widget } from '../../../widgets/Widget';
import { LEAVE_SHOP } from '../../shop/shopOverlay';
import { describe, receiptOf } from './describe';
import { CounterLayout, TALLY_LIST, type Spot } from './layout';

const TALLY_UNIT = 0.58;

type Send = (intent: Partial<ZombieInput>) => void;

/** The shop's real buttons and its prose. One player moves the window's focus; two have cursors in the world, and the mouse. */
export function counterOverlay(world: ReadOnly<EscapeWorld>, options: DrawOptions): Overlay<ZombieInput> {
  const { counters } = world;
  const isForTwo = counters.length > 1;
  const shown = counters.map(({ perks, guns, receipt, cursor, player }) => [
    perks,
    guns,
    receipt,
    cursor.spot,
    player.stats.cash,
  ]);
  return {
    revision: JSON.stringify([shown, options.labelFor('shop')]),
    dismissal: isForTwo ? undefined : LEAVE_SHOP,
    compose: (send) => ({
      focus: isForTwo ? undefined : '0 perk0',
      widgets: counters.flatMap((counter) => {
        const layout = new CounterLayout(counter.player.seat, isForTwo);
        const spots: Spot[] = [
          ...([0, 1, 2, 3] as const).flatMap((slot) => [`perk${slot}`, `lock${slot}`] as const),
          ...counter.guns.map(({ spot }) => spot),
          'reroll',
          'heart',
          'done',
        ];
        return [
          ...counter.perks.map((offer) => prose(offer, layout.card(offer.slot))),
          ...spots.map((spot) => button(spot, counter, layout, isForTwo, send)),
          status(counter, layout, isForTwo, options),
          ...(isForTwo ? [] : breakdownList(TALLY_LIST, world.summary.breakdown?.rows ?? [], TALLY_UNIT)),
        ];
      }),
    }),
  };
}

function prose({ facts: { text, drawback } }: ReadOnly<PerkOffer>, card: Rect): Widget {
  const area = rect(card.x + 37, card.y + 13, card.width - 40, 26);
  return {
    area,
    paint(painter) {
      if (drawback === undefined)
        return painter.paragraph(text, area, { size: 10, colour: INKS.bright, middle: true });
      painter.line(text, strip(area, 1, 12), { size: 10, colour: INKS.bright });
      painter.line(`But: ${drawback}`, strip(area, 13, 12), { size: 10, colour: INKS.warning });
    },
  };
}

function paintDetails(
  painter: Painter,
  spot: Spot,
  counter: ReadOnly<Counter>,
  { details }: CounterLayout,
): void {
  const { name, text } = describe(spot, counter);
  painter.paragraph(`${name}: ${text}`, details, { size: 9.5, colour: INKS.quiet, middle: true });
}

function button(
  spot: Spot,
  counter: ReadOnly<Counter>,
  layout: CounterLayout,
  isForTwo: boolean,
  send: Send,
): Widget {
  const { seat } = counter.player;
  const { name, text } = describe(spot, counter);
  const facts = counter.perks.find((offer) => offer.spot === spot)?.facts;
  const area = layout.areaOf(spot);
  return {
    area,
    extent: layout.panel,
    element: {
      key: `${seat} ${spot}`,
      tag: 'button',
      text: isForTwo ? `Player ${seat + 1}: ${name}` : name,
      attributes: {
        'aria-description': [facts?.text, facts?.drawback, text].join(' ').trim(),
        ...(isForTwo && { tabindex: '-1' }),
      },
      update(element) {
        const counterOf = isForTwo ? { counter: seat } : {};
        element.onclick = () => send({ pick: spot, ...counterOf });
        element.onpointermove = () =>
          isForTwo ? send({ hover: spot, ...counterOf }) : element.focus({ preventScroll: true });
      },
    },
    paint(painter, { focused }) {
      if (!focused || isForTwo) return;
      painter.outline(inset(area, -2), INKS.bright);
      paintDetails(painter, spot, counter, layout);
    },
  };
}

/** A screen reader hears each sale. It shows the keys, and for two what is under the cursor. */
function status(
  counter: ReadOnly<Counter>,
  layout: CounterLayout,
  isForTwo: boolean,
  options: DrawOptions,
): Widget {
  const { seat } = counter.player;
  const { spot } = counter.cursor;
  return {
    area: layout.details,
    extent: layout.panel,
    element: {
      key: `${seat} status`,
      tag: 'p',
      text: isForTwo
        ? `Player ${seat + 1}: ${describe(spot, counter).name}. ${receiptOf(counter)}`
        : receiptOf(counter),
      attributes: { role: 'status' },
    },
    paint(painter) {
      const { x, y, width } = layout.vitals;
      const keyOf = (action: string): string => options.labelFor(action, seat);
      const keys = isForTwo
        ? `${keyOf('fire')}: buy · ${keyOf('shop')}: go`
        : `${keyOf('menuChoose')}: buy · ${keyOf('shop')}: next wave · ${keyOf('menuPause')}: pause`;
      painter.line(keys, rect(x + 102, y, width - 144, 13), {
        size: 9,
        colour: isForTwo ? SEAT_COLOURS[seat] : INKS.quiet,
        align: 'center',
      });
      if (isForTwo) paintDetails(painter, spot, counter, layout);
    },
  };
}
