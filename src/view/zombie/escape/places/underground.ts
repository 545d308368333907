import { withOpacity } from '../../../core/canvas';
import { oneOf } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { inset, rect } from '../../../widgets/rects';
import { drawWords } from '../../scenery/landmarks';
import { drawCrack, drawPaint, drawPatch, YELLOW_PAINT } from '../../scenery/roadwork';
import { lay } from '../../scenery/surfaces';
import { gearSheet, propSheet } from '../../sheets';
import { fill, fillOval } from '../../strokes';
import {
  BACK_WALL,
  drawBox,
  drawLargeSign,
  drawLowWalls,
  drawSign,
  drawWindows,
  FLOOR,
  paint,
  strew,
  WHOLE,
} from './joinery';
import type { PaintBlock, PlaceLook } from './PlaceLook';

const { ink, night, slate, steel, silver, mist, cream, gold, lagoon, teal, crimson, violet } = PALETTE;
const TRACK_BED = rect(0, 184, WHOLE.width, 136);
const RAILS_Y = [214, 236, 286, 308];

export const drawCarriage: PaintBlock = (context, area) => {
  const { top, front } = drawBox(context, area, Math.round(0.6 * area.height), [silver, steel, mist]);
  for (let y = 3; y < top.height - 2; y += 3) fill(context, slate, top.x + 4, top.y + y, top.width - 8, 1);
  fill(context, lagoon, front.x, front.y + 16, front.width, 4);
  fill(context, night, front.x, front.y + front.height - 4, front.width, 4);
  drawWindows(context, rect(front.x + 5, front.y + 3, front.width - 8, 10), 20);
  for (let x = 24; x < front.width - 24; x += 100) {
    fill(context, crimson, front.x + x, front.y + 1, 20, front.height - 5);
    drawWindows(context, rect(front.x + x + 2, front.y + 3, 18, 10), 9);
  }
};

export const UNDERGROUND: PlaceLook = {
  darkness: 1,
  hasWind: false,
  lamps: [
    ...[132, 252, 372, 492, 612].flatMap((x) => [140, 380].map((y) => ({ x, y, colour: gold, radius: 84 }))),
    ...[24, 696].map((x) => ({ x, y: 252, colour: PALETTE.red, radius: 70 })),
    { x: 400, y: 196, colour: PALETTE.red, radius: 50, flame: 'flare' },
    { x: 180, y: 240, colour: PALETTE.ice, radius: 110 },
    { x: 540, y: 280, colour: PALETTE.ice, radius: 110 },
    { x: 360, y: 40, colour: teal, radius: 80 },
  ],

  furniture: {
    t: drawCarriage,
    p(context, area) {
      const { front } = drawBox(context, area, 16, [PALETTE.pine, night, slate]);
      for (const x of [2, 7, 12]) fill(context, lagoon, front.x + x, front.y, 3, front.height - 2);
      for (let x = 0; x < front.width; x += 6) fill(context, gold, front.x + x, front.y + 10, 3, 3);
      fill(context, cream, front.x + 8, front.y + 1, 6, 3);
      fill(context, '#0b0a1a40', front.x + 16, front.y, 6, front.height);
    },
    n(context, area) {
      const { top } = drawBox(context, area, 6, [PALETTE.umber, PALETTE.clay, PALETTE.tan]);
      for (const y of [3, 7, 8, 12]) fill(context, PALETTE.brown, top.x, top.y + y, top.width, 1);
    },
    k(context, area) {
      const { top, front } = drawBox(context, area, 13, [PALETTE.forest, cream, PALETTE.white]);
      for (let x = 0; x < top.width; x += 8) fill(context, crimson, top.x + x, top.y, 4, top.height + 1);
      drawSign(context, 'NEWS', { x: front.x + 23, y: front.y + 5 }, PALETTE.pine, cream);
    },
  },

  paintFloor(context) {
    lay(context, 'platform', WHOLE);
    lay(context, 'ballast', TRACK_BED);
    for (let x = 2; x < WHOLE.width; x += 14)
      for (const y of [209, 281]) fill(context, '#4d3a3f', x, y, 6, 34);
    for (const y of RAILS_Y) {
      fill(context, night, 0, y + 2, WHOLE.width, 1);
      fill(context, steel, 0, y, WHOLE.width, 2);
    }
    for (const y of [TRACK_BED.y - 6, TRACK_BED.y + TRACK_BED.height + 2])
      drawPaint(context, YELLOW_PAINT, rect(0, y, WHOLE.width, 4));
    drawWords(context, 'STAND BACK', { x: 430, y: 158 }, YELLOW_PAINT);
    drawWords(context, 'GO UP', { x: 190, y: 334 }, '#b04a68');
    strew(FLOOR, 14, 11, (place) => drawPatch(context, 'grime', place));
    strew(FLOOR, 8, 12, (place, luck) => drawPatch(context, luck < 0.6 ? 'puddle' : 'moss', place));
    strew(FLOOR, 18, 13, (place, luck) => drawCrack(context, place, 7 * luck, 44));
    strew(FLOOR, 26, 14, ({ x, y }, luck) => propSheet.draw(context, 'rubble', x, y, { frame: 2 * luck }));
    withOpacity(context, 0.7, () => {
      strew(FLOOR, 44, 15, ({ x, y }, luck) => propSheet.draw(context, 'litter', x, y, { frame: 6 * luck }));
      strew(TRACK_BED, 6, 16, ({ x, y }, luck) => gearSheet.draw(context, 'rat', x, y, { flip: luck < 0.5 }));
      strew(FLOOR, 3, 17, ({ x, y }) => propSheet.draw(context, 'suitcase', x, y));
    });
  },

  paintWalls(context) {
    drawLowWalls(context, (wall) => lay(context, 'brick', wall), slate);
    for (const x of [0, WHOLE.width - FLOOR.x + 3]) {
      fill(context, ink, x, TRACK_BED.y + 10, FLOOR.x - 3, TRACK_BED.height - 20);
      fillOval(context, PALETTE.red, { x: x + 10, y: 252 }, 3);
    }
    lay(context, 'glaze', BACK_WALL);
    fill(context, lagoon, 0, 36, WHOLE.width, 6);
    fill(context, night, 0, BACK_WALL.height - 3, WHOLE.width, 3);
    for (const x of [50, 130, 210, 450, 510, 650]) {
      const poster = rect(x, 8, 34, 25);
      paint(context, ink, inset(poster, -1));
      paint(context, oneOf([violet, crimson, PALETTE.cobalt, PALETTE.forest], (x % 7) / 7), poster);
      fillOval(context, oneOf([gold, PALETTE.pink, cream], (x % 3) / 3), { x: x + 11, y: 18 }, 6);
      for (const y of [13, 17, 21, 28]) fill(context, mist, x + (y > 24 ? 4 : 20), y, y > 24 ? 26 : 10, 1);
    }
    drawLargeSign(context, 'GRAVESEND ROAD', { x: 350, y: 35 }, PALETTE.navy, PALETTE.white);
  },
};
