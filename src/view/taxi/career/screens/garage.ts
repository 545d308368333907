// The garage's picture. Its words and buttons lie over it, in `garageOverlay.ts`.
import type { Trade } from '../../../../model/taxi/career/garage/parts';
import { CAREER } from '../../../../model/taxi/career/tuning';
import { bake, drawCentred, withOpacity } from '../../../core/canvas';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { PictureCache } from '../../../core/PictureCache';
import { FONT, TINY_FONT } from '../../../core/PixelFont';
import { Brush } from '../../city/Brush';
import { GOLD } from '../../display/banners';
import { drawPlate } from '../../display/parts';
import { SCREEN } from '../../layout';
import { POSTCARD_SIZE } from '../../posters/posters';
import { carSheet, fareSheet, partSheet, trafficSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';
import { dollars } from '../display/words';
import { BOARD, cardAt, LEDGER, SPEECH, WORKSHOP } from './layout';
import { nightCard } from './nightCard';

const TRADE_COLOURS: Readonly<Record<Trade, string>> = {
  speed: PALETTE.cyan,
  nerve: PALETTE.pink,
  service: PALETTE.lime,
};
export const POSTCARD_WIDTH = 84;

const FLOOR_Y = 122;
const PEGBOARD = { x: 10, y: 36, columns: 4, pitchPx: 19 };
const NIGHT_PITCH_PX = 46;

const pictures = new PictureCache();

export function drawGarage(drawContext: CareerDrawContext): void {
  const { context, world, ticks } = drawContext;
  const { garage } = world;
  context.drawImage(
    pictures.get('garage', () => bake(SCREEN, (own) => paintWorkshop(new Brush(own, SCREEN, 3)))),
    0,
    0,
  );
  drawDoubled(context, fareSheet.picture('mags', { frame: ticks / 24 }), 312, FLOOR_Y - 8);
  for (const [place, id] of garage.fitted.entries()) {
    const { x, y, columns, pitchPx } = PEGBOARD;
    partSheet.draw(
      context,
      id,
      x + 12 + (place % columns) * pitchPx,
      y + 22 + Math.floor(place / columns) * pitchPx,
    );
  }

  drawLedger(drawContext);
  for (const [place, { id, trade, refusal }] of garage.offers.entries()) {
    const card = cardAt(place);
    const colour = TRADE_COLOURS[trade];
    drawPlate(context, card, refusal === null ? colour : PALETTE.slate);
    TINY_FONT.draw(context, trade, card.x + 46, card.y + 9, { colour });
    drawGlow(context, colour, card.x + 23, card.y + 23, 22, refusal === null ? 0.6 : 0.15);
    withOpacity(context, refusal === null || refusal === 'fitted' ? 1 : 0.55, () =>
      drawDoubled(context, partSheet.picture(id), card.x + 23, card.y + 23),
    );
  }
  drawBoard(drawContext);
}

function drawDoubled(context: CanvasRenderingContext2D, picture: ImageBitmap, x: number, y: number): void {
  context.save();
  context.translate(x, y);
  context.scale(2, 2);
  drawCentred(context, picture, 0, 0);
  context.restore();
}

/** The nights with their stars, and the savings. */
function drawLedger({ context, world: { stars, next, garage }, blink }: CareerDrawContext): void {
  drawPlate(context, LEDGER);
  for (let night = 1; night <= next.of; night++) {
    const x = LEDGER.x + 28 + (night - 1) * NIGHT_PITCH_PX;
    const isNext = night === next.number;
    const colour = isNext
      ? blink
        ? PALETTE.gold
        : PALETTE.cream
      : night < next.number
        ? PALETTE.mist
        : PALETTE.steel;
    TINY_FONT.draw(context, `NIGHT ${night}`, x, LEDGER.y + 7, { colour, align: 'centre' });
    for (const star of CAREER.stars.keys())
      trafficSheet.draw(
        context,
        star < (stars[night - 1] ?? 0) ? 'star' : 'noStar',
        x + (star - 1) * 13,
        LEDGER.y + 23,
      );
  }
  const right = LEDGER.x + LEDGER.width - 8;
  TINY_FONT.draw(context, 'SAVINGS', right, LEDGER.y + 6, { colour: PALETTE.silver, align: 'right' });
  FONT.draw(context, dollars(garage.savedCents), right, LEDGER.y + 15, {
    colour: GOLD,
    scale: 2,
    align: 'right',
  });
}

function drawBoard({ context, world }: CareerDrawContext): void {
  drawPlate(context, BOARD, PALETTE.gold);
  context.save();
  context.beginPath();
  context.rect(BOARD.x + 3, BOARD.y + 3, POSTCARD_WIDTH, BOARD.height - 6);
  context.clip();
  context.translate(
    BOARD.x - (POSTCARD_SIZE.width - POSTCARD_WIDTH) / 2,
    BOARD.y - (POSTCARD_SIZE.height - BOARD.height) / 2,
  );
  nightCard(world.next.plan, 0, true).drawPostcard(context);
  context.restore();
}

function paintWorkshop(brush: Brush): void {
  const { width, height, context } = brush;
  brush.box(PALETTE.night, 0, 0, width, height);
  brush.courses(0, WORKSHOP.height, width, height, { width: 32, height: 16 });
  brush.box(PALETTE.maroon, 0, 0, width, FLOOR_Y);
  brush.box(`${PALETTE.night}70`, 0, 0, width, FLOOR_Y);
  brush.courses(0, 0, width, FLOOR_Y, { width: 12, height: 6 });
  brush.slab(PALETTE.pine, 0, FLOOR_Y - 30, width, 30);
  brush.box(PALETTE.dusk, 0, FLOOR_Y, width, WORKSHOP.height - FLOOR_Y);
  for (let x = 0; x < width; x += 8)
    brush.box(x % 16 === 0 ? PALETTE.gold : PALETTE.ink, x, WORKSHOP.height - 3, 8, 3);

  brush.box(PALETTE.ink, 108, 30, 170, FLOOR_Y - 30);
  for (let y = 32; y < FLOOR_Y; y += 6) brush.slab(PALETTE.slate, 110, y, 166, 6);
  brush.neon("MAGS' MOTORS", PALETTE.magenta, 193, 10);
  brush.slab(PALETTE.brown, PEGBOARD.x, PEGBOARD.y, 82, 72);
  for (let y = 14; y < 70; y += 6)
    for (let x = 4; x < 80; x += 6) brush.box(PALETTE.umber, PEGBOARD.x + x, PEGBOARD.y + y, 1, 1);
  TINY_FONT.draw(context, 'ON YOUR CAB', PEGBOARD.x + 41, PEGBOARD.y + 4, {
    colour: PALETTE.peach,
    align: 'centre',
  });
  for (const x of [50, 310]) {
    brush.box(PALETTE.ink, x, 0, 1, 14);
    brush.glow(PALETTE.gold, x, 34, 54, 0.5);
    brush.slab(PALETTE.forest, x - 7, 14, 15, 4);
    brush.box(PALETTE.cream, x - 3, 18, 7, 2);
  }

  brush.oval(`${PALETTE.ink}90`, 193, FLOOR_Y + 14, 74, 5);
  drawDoubled(context, carSheet.picture('hero'), 193, FLOOR_Y - 12);
  brush.glow(PALETTE.cream, 262, FLOOR_Y - 10, 20, 0.7);
  brush.oval(`${PALETTE.ink}90`, 312, FLOOR_Y + 18, 14, 3);
  brush.slab(PALETTE.crimson, 372, 100, 50, 34);
  for (let y = 104; y < 130; y += 7) brush.slab(PALETTE.silver, 380, y, 34, 2);
  for (const [prop, x, y] of [
    ['cat', 396, 100],
    ['barrel', 440, 132],
    ['barrel', 450, 136],
    ['crate', 474, 134],
    ['vending', 496, 128],
    ['bin', 24, 134],
    ['crate', 70, 138],
  ] as const)
    brush.stand(prop, x, y);

  drawPlate(context, SPEECH, PALETTE.cream);
  for (let row = 0; row < 6; row++)
    context.fillRect(SPEECH.x + 2 - row, SPEECH.y + SPEECH.height - 1 + row, 8 - row, 1);
}
