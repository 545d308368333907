import { FIELD } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { propSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import { drawFrontage, FRONTAGE_HEIGHT, STORES } from './frontage';
import {
  drawCrack,
  drawNeglect,
  drawPaint,
  drawPatch,
  drawPavement,
  WHITE_PAINT,
  YELLOW_PAINT,
} from './roadwork';
import type { Scenery } from './Scenery';
import { lay } from './surfaces';

const ROAD = { top: 72, bottom: 312, corner: 436 };
const LAMP_POSTS_X = [108, 274, 424];

/** The street of Survival. Whatever stands up stands against the shops, so that nobody walks through it. */
export const STREET_SCENERY: Scenery = {
  lamps: [
    ...LAMP_POSTS_X.map((x) => ({ x: x - 8, y: 62, colour: PALETTE.gold, radius: 74 })),
    ...STORES.slice(1).map(({ x, width, colour }) => ({ x: x + width / 2, y: 8, colour, radius: 44 })),
    { x: 200, y: 36, colour: PALETTE.orange, radius: 54, flame: 'barrel' },
    { x: 352, y: 328, colour: PALETTE.red, radius: 66, flame: 'flare' },
    { x: 58, y: 286, colour: PALETTE.red, radius: 66, flame: 'flare' },
  ],

  paint(context) {
    lay(context, 'asphalt', rect(0, 0, FIELD.width, FIELD.height));
    drawPavement(context, rect(-8, -8, ROAD.corner + 8, ROAD.top + 8));
    drawPavement(context, rect(-8, ROAD.bottom, ROAD.corner + 8, 60));
    lay(context, 'turf', rect(0, 342, ROAD.corner - 14, 18));
    drawMarkings(context);
    drawScars(context);
    drawNeglect(context, rect(0, FRONTAGE_HEIGHT + 10, FIELD.width, FIELD.height - FRONTAGE_HEIGHT), 8);
    drawLongShadows(context);
    drawFrontage(context);
    drawFurniture(context);
  },
};

function drawMarkings(context: CanvasRenderingContext2D): void {
  const middle = (ROAD.top + ROAD.bottom) / 2;
  for (const y of [middle - 3, middle + 1]) drawPaint(context, YELLOW_PAINT, rect(0, y, 368, 2));
  for (let x = 6; x < 350; x += 46) {
    for (const y of [middle - 61, middle + 60]) drawPaint(context, WHITE_PAINT, rect(x, y, 24, 2));
  }
  withOpacity(context, 0.6, () => {
    drawPaint(context, WHITE_PAINT, rect(370, middle, 4, ROAD.bottom - middle - 6));
    for (let y = ROAD.top + 12; y < ROAD.bottom - 10; y += 19)
      drawPaint(context, WHITE_PAINT, rect(384, y, 40, 9));
  });
  withOpacity(context, 0.3, () =>
    FONT.draw(context, 'NO WAY OUT', 196, 274, { scale: 2, colour: PALETTE.red }),
  );
  for (const x of [60, 230, 340]) propSheet.draw(context, 'drain', x, ROAD.top + 7);
  propSheet.draw(context, 'manhole', 138, 226);
  propSheet.draw(context, 'manhole', 452, 130);
}

/** A shell hole, and the skid of the car that hit the diner. */
function drawScars(context: CanvasRenderingContext2D): void {
  const hole = { x: 306, y: 152 };
  drawPatch(context, 'grime', hole);
  for (let crack = 0; crack < 9; crack++)
    drawCrack(context, { x: hole.x + crack, y: hole.y }, crack * 0.7, 48);
  fillOval(context, PALETTE.slate, { x: hole.x, y: hole.y + 1 }, 20, 11);
  fillOval(context, PALETTE.night, hole, 19, 10);
  fillOval(context, '#2a2442', { x: hole.x + 1, y: hole.y + 3 }, 15, 7);
  for (let stone = 0; stone < 7; stone++) {
    propSheet.draw(context, 'rubble', hole.x + 21 * Math.cos(stone), hole.y + 11 * Math.sin(stone), {
      frame: stone,
    });
  }

  for (let x = 60; x < 236; x++) {
    const y = Math.round(158 - 108 * ((x - 60) / 176) ** 3);
    const shade = scatter(x >> 1) < 0.75 ? '#0b0a1a50' : '#0b0a1a28';
    for (const track of [0, 11]) fill(context, shade, x + track, y + track / 2 + 0.5 * (track % 2), 1, 4);
  }
}

/** The low sun throws the ruins beyond the left edge along the street. */
function drawLongShadows(context: CanvasRenderingContext2D): void {
  for (let y = FRONTAGE_HEIGHT; y < FIELD.height + 60; y++) {
    const ruin = Math.floor(y / 34);
    const lengthPx = scatter(ruin, 4) < 0.3 ? 0 : 60 + 170 * scatter(ruin, 1) + 14 * scatter(y >> 2);
    for (let x = 0; x < FIELD.width; x += 6) {
      const warmth = Math.round(34 * Math.max(0, 1 - x / 400));
      const colour = x < lengthPx ? '#0b0a1a38' : PALETTE.orange + warmth.toString(16).padStart(2, '0');
      fill(context, colour, x, y - x / 6, 6, 1);
    }
  }
}

function drawFurniture(context: CanvasRenderingContext2D): void {
  const standing = [
    ['burntCar', 62, 38],
    ['sandbags', 128, 38],
    ['sandbags', 176, 39],
    ['car', 240, 38],
    ['hydrant', 290, 40],
    ['skip', 334, 37],
    ['redCar', 388, 38],
  ] as const;
  for (const [name, x, y] of standing) {
    const { width, height } = propSheet.picture(name);
    fillOval(context, '#0b0a1a70', { x: x + 2, y: y + height / 2 - 1 }, width / 2 + 2, 3);
    propSheet.draw(context, name, x, y, { flip: name === 'car' });
  }
  for (const x of LAMP_POSTS_X) propSheet.draw(context, 'lamp', x, 29);
  propSheet.draw(context, 'crow', 392, 28);
}
