import { centreOf } from '../../../../model/core/geometry';
import { oneOf, scatter } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { rect } from '../../../widgets/rects';
import { drawFrontage, FRONTAGE_HEIGHT, type Store } from '../../scenery/frontage';
import { drawLeaves } from '../../scenery/greenery';
import { drawSkid, drawSpill, drawTape, drawWords } from '../../scenery/landmarks';
import {
  drawNeglect,
  drawPaint,
  drawPatch,
  drawPavement,
  stand,
  WHITE_PAINT,
  YELLOW_PAINT,
} from '../../scenery/roadwork';
import { lay } from '../../scenery/surfaces';
import { propSheet } from '../../sheets';
import { fill, fillOval } from '../../strokes';
import { BACK_WALL, drawBox, drawLowWalls, drawSign, drawWindows, FLOOR, WHOLE } from './joinery';
import type { PlaceLook } from './PlaceLook';

const ROAD = { top: 104, middle: 250, bottom: 400 };
const LAMP_POSTS_X = [100, 250, 400, 620];

const STORES: readonly Store[] = [
  { x: 0, width: 120, wall: 'brick', sign: '', colour: PALETTE.slate },
  { x: 120, width: 100, wall: 'stone', sign: 'FISH BAR', colour: PALETTE.cyan, awning: PALETTE.cobalt },
  { x: 220, width: 90, wall: 'brick', sign: 'RECORDS', colour: PALETTE.pink },
  { x: 310, width: 100, wall: 'stone', sign: 'BAK RY', colour: PALETTE.gold, awning: PALETTE.crimson },
  { x: 410, width: 80, wall: 'brick', sign: 'PAWN', colour: PALETTE.lime },
  { x: 490, width: 110, wall: 'stone', sign: '', colour: PALETTE.slate },
  { x: 600, width: 120, wall: 'brick', sign: 'CINEMA', colour: PALETTE.orange, awning: PALETTE.violet },
];

export const HIGH_STREET: PlaceLook = {
  darkness: 0.2,
  hasWind: true,
  lamps: [
    ...LAMP_POSTS_X.map((x) => ({ x: x - 8, y: 76, colour: PALETTE.gold, radius: 80 })),
    ...[130, 590].map((x) => ({ x, y: 464, colour: PALETTE.orange, radius: 80, flame: 'barrel' as const })),
    { x: 120, y: 270, colour: PALETTE.red, radius: 48, flame: 'flare' },
  ],

  furniture: {
    c(context, area) {
      const { x, y } = centreOf(area);
      fillOval(context, '#0b0a1a60', { x: x + 1, y: y + 3 }, 27, 11);
      stand(context, oneOf(['car', 'redCar'], scatter(area.x, area.y, 5)), { x, y });
    },
    k(context, area) {
      const { top, front } = drawBox(context, area, 11, [PALETTE.pine, PALETTE.forest, PALETTE.green]);
      fill(context, PALETTE.pine, top.x + 10, top.y + 1, 1, top.height - 1);
      fill(context, PALETTE.gold, front.x + 3, front.y + 3, 5, 2);
    },
    s(context, { x, y, width, height }) {
      for (let down = 4; down < height; down += 7)
        for (let across = 12; across < width; across += 16)
          stand(context, 'sandbags', { x: x + across + (down % 2) * 3 - 1, y: y + down });
    },
    b(context, area) {
      const { top, front } = drawBox(context, area, 27, [PALETTE.crimson, PALETTE.silver, PALETTE.mist]);
      for (const along of [14, 50, 86])
        drawBox(context, rect(top.x + along, top.y + 4, 18, 9), 2, [
          PALETTE.slate,
          PALETTE.steel,
          PALETTE.mist,
        ]);
      fill(context, PALETTE.red, front.x, front.y, front.width, 2);
      drawWindows(context, rect(front.x + 4, front.y + 3, front.width - 6, 10), 16);
      fill(context, PALETTE.cream, front.x, front.y + 15, front.width, 1);
      drawSign(context, 'NOT IN SERVICE', { x: front.x + 60, y: front.y + 19 }, PALETTE.maroon, PALETTE.gold);
      for (const along of [16, 102]) {
        fillOval(context, PALETTE.ink, { x: front.x + along, y: front.y + 24 }, 7);
        fillOval(context, PALETTE.steel, { x: front.x + along, y: front.y + 24 }, 3);
      }
    },
  },

  paintFloor(context) {
    lay(context, 'asphalt', WHOLE);
    for (const y of [ROAD.top + 12, ROAD.bottom - 8])
      drawPaint(context, YELLOW_PAINT, rect(0, y, WHOLE.width, 2));
    for (let x = 10; x < 560; x += 44) drawPaint(context, WHITE_PAINT, rect(x, ROAD.middle, 24, 2));
    for (let y = ROAD.top + 20; y < ROAD.bottom - 14; y += 18)
      drawPaint(context, WHITE_PAINT, rect(590, y, 40, 8));
    drawPavement(context, rect(-8, -8, WHOLE.width + 16, ROAD.top + 8));
    drawPavement(context, rect(-8, ROAD.bottom, WHOLE.width + 16, 90));
    drawNeglect(context, FLOOR, 21);
    drawWords(context, 'EVAC AT DAWN', { x: 330, y: 288 }, '#b04a68');
    drawWords(context, 'SLOW', { x: 520, y: 330 }, WHITE_PAINT);
    drawSkid(context, { x: 30, y: 170 }, { x: 192, y: 222 });
    drawPatch(context, 'grime', { x: 420, y: 180 });
    drawSpill(context, { x: 130, y: 334 });
    drawTape(context, { x: 600, y: 410 }, { x: 700, y: 350 });
    for (const x of [60, 300, 500]) drawLeaves(context, { x, y: 430 }, 70);
    propSheet.draw(context, 'manhole', 320, 150);
    propSheet.draw(context, 'bicycle', 180, 80);
    propSheet.draw(context, 'suitcase', 460, 420);
  },

  paintWalls(context) {
    drawLowWalls(context, (wall) => lay(context, 'brick', wall), PALETTE.clay);
    lay(context, 'stone', BACK_WALL);
    context.save();
    context.translate(0, BACK_WALL.height - FRONTAGE_HEIGHT);
    drawFrontage(context, STORES);
    context.restore();
    for (const x of LAMP_POSTS_X) propSheet.draw(context, 'lamp', x, 36);
    for (let x = 4; x < WHOLE.width; x += 17) stand(context, 'hedge', { x, y: WHOLE.height - 8 - (x % 3) });
  },
};
