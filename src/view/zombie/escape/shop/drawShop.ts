// The shop's pictures and figures. Its prose and its buttons are the overlay's.
import { centreOf, type Rect } from '../../../../model/core/geometry';
import type { ReadOnly } from '../../../../model/core/ReadOnly';
import { formatTicks } from '../../../../model/core/time';
import type { Family } from '../../../../model/zombie/escape/perks/Perk';
import type { Counter, PerkOffer, Ware } from '../../../../model/zombie/escape/shop/Counter';
import { PLACE_NAMES, UNDEAD } from '../../../../model/zombie/escape/tuning';
import { FIELD, UPGRADES } from '../../../../model/zombie/tuning';
import { withOpacity } from '../../../core/canvas';
import { PALETTE } from '../../../core/palette';
import { FONT, TINY_FONT } from '../../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../../core/seatMarks';
import { inset, rect } from '../../../widgets/rects';
import { paintCash } from '../../hud/corners';
import { figureSheet, itemSheet, perkSheet, propSheet } from '../../sheets';
import { enlarged, fill } from '../../strokes';
import type { EscapeDrawContext } from '../EscapeDrawContext';
import { paintHearts } from '../EscapeHud';
import { UNDEAD_LOOKS } from '../figures';
import { paint } from '../places/joinery';
import { ADVICE, kindsIn, orderOf, plain } from '../wording';
import { CounterLayout, HEADER, SLIDE_TICKS, TALLY_PANEL } from './layout';

const { ink, night, dusk, slate, steel, silver, white, gold, lime, orange } = PALETTE;

const FAMILY_COLOURS: Readonly<Record<Family, string>> = {
  bullets: gold,
  fire: orange,
  storm: PALETTE.purple,
  frost: PALETTE.ice,
  gadgets: PALETTE.teal,
  blasts: PALETTE.tan,
  body: PALETTE.pink,
  cash: lime,
  risk: PALETTE.red,
  gun: PALETTE.mist,
};

/** In a narrow window the Pause button lies at the header's right end. */
const PAUSE_ROOM_PX = 18;

export function drawShop(drawContext: EscapeDrawContext): void {
  const { context, world, isForTwo, reducedMotion } = drawContext;
  const lowered = reducedMotion ? 0 : Math.max(0, 1 - world.phaseTicks / SLIDE_TICKS);
  fill(context, '#0b0a1ab0', 0, 0, FIELD.width, FIELD.height);
  enlarged(context, { x: 0, y: FIELD.height * lowered * lowered }, 1, () => {
    drawForecast(drawContext);
    for (const counter of world.counters) drawCounter(drawContext, counter);
    if (!isForTwo) drawTallyPanel(context);
  });
}

function drawPanel(context: CanvasRenderingContext2D, area: Rect, face: string, edge: string): void {
  paint(context, ink, inset(area, -1));
  paint(context, edge, area);
  paint(context, face, inset(area, 1));
}

/** What the next wave asks and brings, so that a purchase can answer it. */
function drawForecast({ context, world: { nextWave, phaseTicks } }: EscapeDrawContext): void {
  if (nextWave === null) return;
  const kinds = kindsIn(nextWave);
  const [task] = nextWave.tasks;
  const advice =
    kinds.map((kind) => ADVICE[kind]).find((line) => line !== undefined) ?? 'Walk over cash before it fades';
  drawPanel(context, HEADER, PALETTE.umber, PALETTE.clay);
  enlarged(context, { x: HEADER.x + 22, y: HEADER.y + 21 }, 2, () => propSheet.draw(context, 'trader', 0, 0));
  TINY_FONT.draw(
    context,
    `NEXT: WAVE ${nextWave.number}, ${PLACE_NAMES[nextWave.place]}`,
    HEADER.x + 46,
    HEADER.y + 6,
    { colour: PALETTE.tan },
  );
  if (task !== undefined)
    FONT.draw(context, orderOf(task), HEADER.x + 46, HEADER.y + 16, { colour: PALETTE.cream });
  TINY_FONT.draw(context, plain(advice), HEADER.x + 46, HEADER.y + 29, { colour: PALETTE.peach });

  let right = HEADER.x + HEADER.width - PAUSE_ROOM_PX;
  for (const kind of kinds.filter((each) => !UNDEAD[each].isBoss).reverse()) {
    const picture = figureSheet.picture(UNDEAD_LOOKS[kind].walking[0], { frame: phaseTicks / 10 });
    right -= picture.width + 1;
    context.drawImage(picture, right, HEADER.y + HEADER.height - 1 - picture.height);
  }
}

function drawCounter({ context, world, isForTwo }: EscapeDrawContext, counter: ReadOnly<Counter>): void {
  const { player, cursor, isDone } = counter;
  const layout = new CounterLayout(player.seat, isForTwo);
  const { vitals, belt } = layout;
  const right = vitals.x + vitals.width;
  drawPanel(context, layout.panel, night, isForTwo ? SEAT_COLOURS[player.seat] : slate);
  paintHearts(context, player, vitals.x + 7, vitals.y + 6);
  paintCash(context, player.stats.cash, right - 7 - 9 * String(player.stats.cash).length, vitals.y + 6);

  for (const slot of [0, 1, 2, 3] as const) {
    const offer = counter.perks.find((each) => each.slot === slot);
    const card = layout.card(slot);
    if (offer !== undefined) drawOffer(context, offer, card, layout.areaOf(`lock${slot}`));
    else FONT.draw(context, 'SOLD', centreOf(card).x, card.y + 16, { colour: steel, align: 'centre' });
  }
  for (const gun of counter.guns) drawGun(context, gun, player.arsenal, layout.areaOf(gun.spot));
  drawButton(context, layout.areaOf('reroll'), 'REROLL', counter.reroll);
  drawButton(context, layout.areaOf('heart'), 'HEAL', counter.heart);

  const done = layout.areaOf('done');
  const wait = world.lastOrdersTicks === null ? '' : ` ${formatTicks(world.lastOrdersTicks)}`;
  drawPanel(context, done, isDone ? PALETTE.pine : PALETTE.forest, lime);
  FONT.draw(context, isDone ? 'READY' : isForTwo ? `GO${wait}` : 'NEXT WAVE', centreOf(done).x, done.y + 6, {
    align: 'centre',
  });

  const across = Math.floor(belt.width / 13);
  for (const [index, { source }] of player.build.holdings.entries())
    perkSheet.draw(
      context,
      source,
      belt.x + 6 + 13 * (index % across),
      belt.y + 6 + 13 * Math.floor(index / across),
    );
  if (!isForTwo) return;

  const area = inset(layout.areaOf(cursor.spot), -1);
  context.strokeStyle = SEAT_COLOURS[player.seat];
  for (const ring of [area, inset(area, 1)])
    context.strokeRect(ring.x - 0.5, ring.y - 0.5, ring.width + 1, ring.height + 1);
  drawSeatMark(context, player.seat, { x: area.x + 1, y: area.y + 1 });
}

function drawPrice(
  context: CanvasRenderingContext2D,
  { price, refusal }: Ware,
  x: number,
  y: number,
  align: 'centre' | 'right',
): void {
  const text = refusal === 'atLimit' ? 'MAX' : price === 0 ? 'FREE' : `$${price}`;
  FONT.draw(context, text, x, y, { colour: refusal === null ? lime : steel, align });
}

function drawOffer(
  context: CanvasRenderingContext2D,
  offer: ReadOnly<PerkOffer>,
  card: Rect,
  lock: Rect,
): void {
  const { id, facts, held, isLocked, refusal } = offer;
  const colour = FAMILY_COLOURS[facts.family];
  drawPanel(context, card, refusal === null ? dusk : night, refusal === null ? colour : slate);
  paint(context, `${colour}38`, rect(card.x + 1, card.y + 1, 32, card.height - 2));
  enlarged(context, { x: card.x + 17, y: card.y + 16 }, 2, () => perkSheet.draw(context, id, 0, 0));
  TINY_FONT.draw(context, facts.family, card.x + 17, card.y + 31, { colour: white, align: 'centre' });
  FONT.draw(context, held > 0 ? `${facts.name} ${held + 1}` : facts.name, card.x + 37, card.y + 4, {
    colour: white,
  });
  drawPrice(context, offer, card.x + card.width - 4, card.y + 4, 'right');

  const { x } = centreOf(lock);
  drawPanel(context, lock, isLocked ? PALETTE.brown : night, isLocked ? gold : slate);
  withOpacity(context, isLocked ? 1 : 0.5, () => itemSheet.draw(context, 'lock', x, lock.y + 15));
  TINY_FONT.draw(context, isLocked ? 'KEPT' : 'LOCK', x, lock.y + 25, {
    colour: isLocked ? gold : silver,
    align: 'centre',
  });
}

function drawGun(
  context: CanvasRenderingContext2D,
  ware: ReadOnly<Counter>['guns'][number],
  arsenal: ReadOnly<Counter>['player']['arsenal'],
  area: Rect,
): void {
  const { isOwned, upgrades } = arsenal.guns[ware.spot];
  const { x } = centreOf(area);
  drawPanel(context, area, isOwned ? dusk : night, arsenal.inHand.kind === ware.spot ? gold : slate);
  itemSheet.draw(context, ware.spot, x, area.y + 9);
  drawPrice(context, ware, x, area.y + 23, 'centre');
  if (!isOwned) return TINY_FONT.draw(context, 'BUY', x, area.y + 16, { colour: silver, align: 'centre' });
  for (let pip = 0; pip < UPGRADES.most; pip++)
    fill(context, pip < upgrades ? lime : ink, Math.round(x) - 12 + 6 * pip, area.y + 17, 5, 3);
}

function drawButton(context: CanvasRenderingContext2D, area: Rect, name: string, ware: Ware): void {
  drawPanel(context, area, ware.refusal === null ? dusk : night, slate);
  TINY_FONT.draw(context, name, area.x + 5, area.y + 7);
  drawPrice(context, ware, area.x + area.width - 4, area.y + 6, 'right');
}

function drawTallyPanel(context: CanvasRenderingContext2D): void {
  drawPanel(context, TALLY_PANEL, night, slate);
  const { x } = centreOf(TALLY_PANEL);
  FONT.draw(context, 'YOUR NIGHT SO FAR', x, TALLY_PANEL.y + 8, { colour: gold, align: 'centre' });
}
