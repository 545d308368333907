import { centreOf, type Rect } from '../../../model/core/geometry';
import { SEATS, type Seat } from '../../../model/core/seats';
import type { Offer } from '../../../model/zombie/shop/Customer';
import { FIELD, GUN_NAMES, UPGRADES } from '../../../model/zombie/tuning';
import { rehearse } from '../../core/bakeAhead';
import { bake, withOpacity } from '../../core/canvas';
import { drawPlate } from '../../core/drawPlate';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { Readout, type ReadoutDesign } from '../../core/Readout';
import { drawSeatMark, SEAT_COLOURS, SEAT_MARK_PX } from '../../core/seatMarks';
import { column, inset } from '../../widgets/rects';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { drawTurret } from '../painters/shots';
import { lay } from '../scenery/surfaces';
import { itemSheet, propSheet } from '../sheets';
import { enlarged, fill } from '../strokes';
import { drawCursors } from './cursors';
import { cardOf, CLOSE_BUTTON, DETAILS, paneOf, RECEIPT, SHELVES, SHOP } from './layout';
import { describe } from './wording';

/** The white veil lets 60% of the street through. */
const VEIL_OPACITY = 0.4;

const CENTRED = { align: 'centre', outline: PALETTE.ink } as const;

interface Stock {
  readonly closeText: string;
  readonly isForTwo: boolean;
  readonly cards: readonly Card[];
}

interface Card {
  /** The best that any customer is offered, which sets how the card looks. */
  readonly offer: Offer;
  readonly area: Rect;
  /** By seat. */
  readonly tags: readonly Tag[];
}

/** What a card says to one customer. */
interface Tag extends Pick<Offer, 'price' | 'refusal'> {
  /** Of the offer's gun. */
  readonly upgrades: number;
}

/** From the nearest to a sale to the furthest. */
const REFUSALS: readonly Offer['refusal'][] = [null, 'cash', 'fallen', 'atLimit', 'needsGun', 'owned'];

const rooms = new PictureCache();

const STOCK: ReadoutDesign<ZombieDrawContext, Stock> = {
  area: SHOP,

  read({ world: { shop, customer }, options, isForTwo }) {
    const deals = shop.customers.flatMap(({ offers, player }) =>
      offers.map((offer) => ({
        ...offer,
        upgrades: offer.gun === null ? 0 : player.arsenal.guns[offer.gun].upgrades,
      })),
    );
    const cards = customer.offers.map((offer, _index, offers) => {
      const tags = deals.filter(({ id }) => id === offer.id);
      const [best] = tags.toSorted((a, b) => REFUSALS.indexOf(a.refusal) - REFUSALS.indexOf(b.refusal));
      return { offer: best ?? offer, area: cardOf(offer, offers), tags };
    });
    return { closeText: isForTwo ? 'DONE' : `[${options.labelFor('shop')}] CLOSE`, isForTwo, cards };
  },

  paint(context, { closeText, isForTwo, cards }) {
    context.drawImage(roomPicture(), 0, 0);
    context.save();
    context.translate(-SHOP.x, -SHOP.y);
    const { x, y } = centreOf(CLOSE_BUTTON);
    FONT.draw(context, closeText, x, y - 4, CENTRED);
    if (isForTwo)
      for (const seat of SEATS) drawPlate(context, paneOf(seat), PALETTE.night, SEAT_COLOURS[seat]);
    for (const card of cards) drawCard(context, card);
    context.restore();
  },
};

/** The shop's picture, which slides. Its buttons and prose are an overlay, once it is at rest. */
export class ShopFront {
  private readonly stock = new Readout(STOCK);

  draw(drawContext: ZombieDrawContext): void {
    const { context, world } = drawContext;
    const raised = world.shop.raisedShare;
    withOpacity(context, VEIL_OPACITY * raised, () =>
      fill(context, '#ffffff', 0, 0, FIELD.width, FIELD.height),
    );

    context.save();
    context.translate(0, Math.round((FIELD.height - SHOP.y) * (1 - raised)));
    this.stock.draw(context, drawContext);
    if (world.arena.party.shopsByCursor) drawCursors(context, world.shop);
    context.restore();
  }
}

/** For `bakeAhead`: the cards' words and lights, which would hold up the frame that the shop first opens on. */
export function* cardPictures(drawContext: ZombieDrawContext): Generator<ImageBitmap> {
  for (const card of STOCK.read(drawContext).cards) yield rehearse((context) => drawCard(context, card));
}

/** The shop with nothing on its shelves. */
export function roomPicture(): ImageBitmap {
  return rooms.get('room', () => bake(SHOP, drawRoom));
}

function drawRoom(context: CanvasRenderingContext2D): void {
  const wall = inset(SHOP, 3);
  context.translate(-SHOP.x, -SHOP.y);
  drawPlate(context, SHOP, PALETTE.clay, PALETTE.ink);
  lay(context, 'brick', wall);
  fill(context, '#0b0a1a90', wall.x, wall.y, wall.width, wall.height);
  fill(context, PALETTE.night, wall.x, wall.y, wall.width, 32);
  fill(context, PALETTE.clay, wall.x, wall.y + 32, wall.width, 2);
  enlarged(context, { x: 44, y: wall.y + 14 }, 2, () => propSheet.draw(context, 'trader', 0, 0));
  for (const x of [100, 140, 180, 220, 260]) drawGlow(context, PALETTE.green, x, wall.y + 16, 26, 0.3);
  FONT.draw(context, 'LAST STOP GUNS', 76, wall.y + 9, {
    scale: 2,
    colour: [PALETTE.cream, PALETTE.lime, PALETTE.green],
    outline: PALETTE.pine,
  });

  for (const [name, { x, y, width, height }] of Object.entries(SHELVES)) {
    TINY_FONT.draw(context, name, x + 1, y - 8, { colour: PALETTE.tan, outline: PALETTE.ink });
    fill(context, PALETTE.tan, x - 3, y + height, width + 6, 1);
    fill(context, PALETTE.clay, x - 3, y + height + 1, width + 6, 3);
    fill(context, '#0b0a1a90', x - 3, y + height + 4, width + 6, 2);
  }
  drawPlate(context, CLOSE_BUTTON, PALETTE.maroon, PALETTE.red);
  drawPlate(context, DETAILS, PALETTE.night, PALETTE.slate);
  drawPlate(context, RECEIPT, PALETTE.ink, PALETTE.dusk);
}

function drawCard(context: CanvasRenderingContext2D, { offer, area, tags }: Card): void {
  const { id, shelf, gun, refusal } = offer;
  const card = { ...area, x: Math.round(area.x), width: Math.floor(area.width) };
  const { x } = centreOf(card);
  const bottom = card.y + card.height;
  if (refusal === 'owned') {
    // The paler patch where it hung.
    if (gun !== null)
      enlarged(context, { x, y: card.y + 21 }, 3, () =>
        itemSheet.draw(context, gun, 0, 0, { tint: `${PALETTE.tan}30` }),
      );
    FONT.draw(context, 'SOLD', x, bottom - 12, { ...CENTRED, colour: PALETTE.tan });
    return;
  }

  drawPlate(
    context,
    card,
    refusal === null ? PALETTE.dusk : PALETTE.night,
    refusal === null ? PALETTE.green : PALETTE.dusk,
  );
  if (refusal === null) drawGlow(context, PALETTE.steel, x, card.y + 21, 22, 0.7);
  const name = shelf === 'upgrades' && gun !== null ? GUN_NAMES[gun] : describe(offer).name;
  TINY_FONT.draw(context, name, x, bottom - 21, { ...CENTRED, colour: PALETTE.mist });
  for (const seat of SEATS) {
    const tag = tags[seat];
    if (tag !== undefined)
      drawTag(context, tag, column(card, seat, tags.length, 0), shelf, tags.length > 1 ? seat : null);
  }

  if (shelf === 'upgrades' && gun !== null) {
    itemSheet.draw(context, gun, x, card.y + 17, {
      tint: refusal === 'needsGun' ? PALETTE.slate : undefined,
    });
    if (refusal === 'needsGun') itemSheet.draw(context, 'lock', x, card.y + 17);
    return;
  }
  enlarged(context, { x, y: card.y + 21 }, gun === null ? 2 : 3, () => {
    if (gun !== null) itemSheet.draw(context, gun, 0, 0);
    else if (id === 'turret') drawTurret(context, { x: -3, y: -3 }, { x: 1, y: 0 });
    else if (id === 'heart') itemSheet.draw(context, 'heart', 0, 0);
    else for (const left of [-8, 8, 0]) itemSheet.draw(context, 'grenade', left, left === 0 ? 1 : -1);
  });
}

/** A price, and on an upgrade its pips. With a seat it is one of two, side by side, and marked if there is room. */
function drawTag(
  context: CanvasRenderingContext2D,
  tag: Tag,
  area: Rect,
  shelf: Offer['shelf'],
  seat: Seat | null,
): void {
  const { price, refusal, upgrades } = tag;
  const { x } = centreOf(area);
  const bright = seat === null ? PALETTE.lime : SEAT_COLOURS[seat];
  const dim = seat === null ? PALETTE.silver : PALETTE.steel;
  const text = refusal === 'atLimit' ? 'MAX' : refusal === 'owned' ? 'SOLD' : `$${price}`;
  const top = area.y + area.height - 12;
  const style = { ...CENTRED, colour: refusal === null ? bright : dim };
  if (seat === null) {
    FONT.draw(context, text, x, top, style);
  } else if (shelf === 'upgrades') {
    TINY_FONT.draw(context, text, x, top, style);
  } else {
    const font = FONT.widthOf(text) + SEAT_MARK_PX + 4 <= area.width ? FONT : TINY_FONT;
    drawSeatMark(context, seat, { x: x - font.widthOf(text) / 2 - 1, y: top + 4 });
    font.draw(context, text, x + 6, top + (FONT.height - font.height) / 2, style);
  }
  if (shelf !== 'upgrades') return;

  const [stepPx, widthPx] = seat === null ? [9, 7] : [4, 3];
  const left = Math.round(x) - Math.floor((stepPx * (UPGRADES.most - 1) + widthPx) / 2);
  for (let pip = 0; pip < UPGRADES.most; pip++)
    fill(context, pip < upgrades ? bright : PALETTE.ink, left + stepPx * pip, area.y + 31, widthPx, 4);
}
