import { FIELD } from '../../../model/zombie/tuning';
import { PALETTE } from '../../core/palette';
import { rect } from '../../widgets/rects';
import { propSheet } from '../sheets';
import { drawFrontage, FRONTAGE_HEIGHT, STORES } from './frontage';
import { drawFlowerBed, drawLawn, drawLeaves } from './greenery';
import {
  drawCrater,
  drawHopscotch,
  drawSkid,
  drawSpill,
  drawTape,
  drawTramway,
  drawWords,
} from './landmarks';
import { drawNeglect, drawPaint, drawPavement, stand, WHITE_PAINT, YELLOW_PAINT } from './roadwork';
import type { Scenery } from './Scenery';
import { lay } from './surfaces';

const ROAD = { top: 92, middle: 182, bottom: 270, corner: 420 };
const LAWN = rect(-8, 298, ROAD.corner - 16, 70);
const LAMP_POSTS_X = [108, 274, 414];
const CRATER = { x: 306, y: 140 };

/** The street of Survival. Whatever stands up stands along the edge, so that nobody walks through it. */
export const STREET_SCENERY: Scenery = {
  name: 'street',
  size: FIELD,
  lamps: [
    ...LAMP_POSTS_X.map((x) => ({ x: x - 8, y: 66, colour: PALETTE.gold, radius: 74 })),
    ...STORES.slice(1).map(({ x, width, colour }) => ({ x: x + width / 2, y: 8, colour, radius: 44 })),
    { ...CRATER, colour: PALETTE.orange, radius: 54 },
    { x: 200, y: 36, colour: PALETTE.orange, radius: 54, flame: 'barrel' },
    { x: 372, y: 346, colour: PALETTE.orange, radius: 74, flame: 'barrel' },
    { x: 104, y: 346, colour: PALETTE.orange, radius: 74, flame: 'barrel' },
    { x: 440, y: 250, colour: PALETTE.red, radius: 44, flame: 'flare' },
  ],

  paint(context) {
    lay(context, 'asphalt', rect(0, 0, FIELD.width, FIELD.height));
    drawMarkings(context);
    drawTramway(context, rect(0, ROAD.middle - 18, FIELD.width, 36));
    drawPavement(context, rect(-8, -8, ROAD.corner + 8, ROAD.top + 8));
    drawPavement(context, rect(-8, ROAD.bottom, ROAD.corner + 8, 100));
    drawNeglect(context, rect(0, FRONTAGE_HEIGHT + 10, FIELD.width, ROAD.bottom - FRONTAGE_HEIGHT), 8);
    drawPark(context);
    drawLastDays(context);
    drawFrontage(context);
    drawFurniture(context);
  },
};

function drawMarkings(context: CanvasRenderingContext2D): void {
  for (const y of [ROAD.top + 13, ROAD.bottom - 8]) drawPaint(context, YELLOW_PAINT, rect(0, y, 356, 2));
  for (let y = ROAD.top + 12; y < ROAD.bottom - 10; y += 17)
    drawPaint(context, WHITE_PAINT, rect(374, y, 36, 8));
  drawPaint(context, WHITE_PAINT, rect(362, ROAD.middle, 3, ROAD.bottom - ROAD.middle - 6));
  for (let y = 6; y < FIELD.height; y += 40) drawPaint(context, WHITE_PAINT, rect(462, y, 2, 20));

  for (const x of [20, 128]) drawPaint(context, YELLOW_PAINT, rect(x, 232, 2, 30));
  for (let x = 20; x < 128; x += 12) drawPaint(context, YELLOW_PAINT, rect(x, 232, 8, 2));
  drawWords(context, 'BUS', { x: 75, y: 241 }, YELLOW_PAINT);
  for (const x of [60, 230, 340]) propSheet.draw(context, 'drain', x, ROAD.top + 8);
  propSheet.draw(context, 'manhole', 158, 218);
  propSheet.draw(context, 'manhole', 442, 120);
}

function drawPark(context: CanvasRenderingContext2D): void {
  drawLawn(context, LAWN);
  for (const x of [16, 150, 290]) drawFlowerBed(context, rect(x, LAWN.y + 8, 72, 14));
  drawLeaves(context, { x: 30, y: 292 }, 70);
  drawLeaves(context, { x: 260, y: 286 }, 60);
  drawLeaves(context, { x: 408, y: 316 }, 60);
  drawLeaves(context, { x: 20, y: 84 }, 50);
}

/** What the town left behind as it ran. */
function drawLastDays(context: CanvasRenderingContext2D): void {
  drawWords(context, 'NO WAY OUT', { x: 262, y: 226 }, '#b04a68');
  drawHopscotch(context, { x: 296, y: 68 });
  drawSkid(context, { x: 130, y: 152 }, { x: 236, y: 50 });
  drawCrater(context, CRATER);
  drawSpill(context, { x: 92, y: 134 });
  drawTape(context, { x: 388, y: 60 }, { x: 480, y: 96 });
  drawTape(context, { x: 410, y: 300 }, { x: 480, y: 278 });
  propSheet.draw(context, 'suitcase', 178, 280);
  propSheet.draw(context, 'teddy', 352, 78);
  propSheet.draw(context, 'bicycle', 146, 72);
  propSheet.draw(context, 'roadSign', 444, 214);
}

function drawFurniture(context: CanvasRenderingContext2D): void {
  const standing = [
    ['burntCar', 62, 38],
    ['sandbags', 128, 38],
    ['sandbags', 176, 39],
    ['car', 240, 38],
    ['hydrant', 290, 40],
    ['skip', 334, 37],
    ['redCar', 384, 38],
  ] as const;
  for (const [name, x, y] of standing) stand(context, name, { x, y });
  for (const x of LAMP_POSTS_X) propSheet.draw(context, 'lamp', x, 29);
  propSheet.draw(context, 'crow', 388, 28);
  for (let x = 4; x < LAWN.width - 10; x += 17) stand(context, 'hedge', { x, y: FIELD.height - (x % 3) });
}
