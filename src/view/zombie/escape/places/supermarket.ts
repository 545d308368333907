import type { Rect } from '../../../../model/core/geometry';
import { withOpacity } from '../../../core/canvas';
import { oneOf, scatter } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { column, inset, rect } from '../../../widgets/rects';
import { drawWords } from '../../scenery/landmarks';
import { drawCrack, drawPaint, drawPatch, YELLOW_PAINT } from '../../scenery/roadwork';
import { lay } from '../../scenery/surfaces';
import { gearSheet, itemSheet, propSheet } from '../../sheets';
import { fill, fillOval } from '../../strokes';
import {
  BACK_WALL,
  drawBox,
  drawLargeSign,
  drawLowWalls,
  drawSign,
  FLOOR,
  paint,
  strew,
  WHOLE,
} from './joinery';
import type { PlaceLook } from './PlaceLook';

const {
  ink,
  night,
  dusk,
  slate,
  steel,
  silver,
  mist,
  crimson,
  orange,
  gold,
  green,
  blue,
  cream,
  pink,
  ice,
  cyan,
} = PALETTE;
const PACKETS = [crimson, orange, gold, green, blue, cream, pink] as const;
const AISLES = ['DAIRY', 'FROZEN', 'MEAT', 'DRINKS'];

/** A shelf that has been half looted. */
function drawGoods(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  fill(context, night, x, y, width, height);
  for (let along = 1; along < width - 3; along += 4) {
    if (scatter(x + along, y) < 0.25) continue;
    const packetPx = height - 1 - Math.floor(2 * scatter((x + along) >> 4, y, 2));
    fill(
      context,
      oneOf(PACKETS, scatter((x + along) >> 4, y, 1)),
      x + along,
      y + height - packetPx,
      3,
      packetPx,
    );
    fill(context, '#fffdf590', x + along, y + height - 2, 2, 1);
  }
  fill(context, silver, x, y + height, width, 1);
}

export const SUPERMARKET: PlaceLook = {
  darkness: 0.7,
  hasWind: false,
  lamps: [
    ...[110, 360, 610].flatMap((x) => [190, 370].map((y) => ({ x, y, colour: cream, radius: 110 }))),
    ...[290, 410, 530, 650].map((x) => ({ x, y: 44, colour: cyan, radius: 64 })),
  ],

  furniture: {
    s(context, area) {
      const { front } = drawBox(context, area, 17, [slate, steel, silver]);
      for (const y of [1, 8]) drawGoods(context, rect(front.x + 1, front.y + y, front.width - 2, 6));
      drawSign(
        context,
        oneOf(['SALE', '2 FOR 1', 'TINS', 'LAST FEW'], scatter(area.x, area.y)),
        { x: area.x + 60, y: area.y },
        crimson,
        cream,
      );
    },
    z(context, area) {
      const { top, front } = drawBox(context, area, 8, [silver, mist, PALETTE.white]);
      for (const lid of [0, 1, 2]) {
        const glass = column(inset(top, 2), lid, 3, 3);
        paint(context, PALETTE.cobalt, glass);
        strew(inset(glass, 3), 5, area.x + lid, ({ x, y }, luck) =>
          fill(context, oneOf([ice, cyan, blue], luck), x - 1, y - 1, 3, 2),
        );
      }
      fill(context, blue, front.x, front.y + 2, front.width, 2);
    },
    f(context, area) {
      const { top, front } = drawBox(context, area, 7, [PALETTE.brown, PALETTE.umber, PALETTE.tan]);
      for (const crate of [0, 1]) {
        const colour = oneOf([PALETTE.red, orange, green, gold], scatter(area.x, crate));
        strew(inset(column(top, crate, 2, 0), 4), 16, area.x + crate, (place) => {
          fillOval(context, ink, place, 3);
          fillOval(context, colour, place, 2);
          fill(context, cream, place.x - 1, place.y - 1, 1, 1);
        });
      }
      fill(context, PALETTE.clay, front.x, front.y + 2, front.width, 1);
    },
    t(context, area) {
      const { top } = drawBox(context, area, 9, [crimson, silver, mist]);
      fill(context, night, top.x + 2, top.y + 3, 26, 7);
      for (let x = 4; x < 28; x += 4) fill(context, dusk, top.x + x, top.y + 3, 1, 7);
      const till = drawBox(context, rect(top.x + 31, top.y - 3, 13, 13), 5, [slate, steel, mist]);
      paint(context, PALETTE.lime, inset(till.top, 2));
    },
  },

  paintFloor(context) {
    lay(context, 'lino', WHOLE);
    drawPaint(context, YELLOW_PAINT, rect(FLOOR.x, 394, FLOOR.width, 2));
    drawWords(context, 'PAY HERE', { x: 360, y: 372 }, '#8fb8b0');
    drawWords(context, 'FRESH', { x: 336, y: 104 }, '#8fb8b0');
    strew(FLOOR, 16, 1, (place) => drawPatch(context, 'grime', place));
    strew(FLOOR, 3, 2, (place, luck) => drawPatch(context, luck < 0.7 ? 'puddle' : 'oil', place));
    strew(FLOOR, 12, 3, (place, luck) => drawCrack(context, place, 7 * luck, 30));
    withOpacity(context, 0.6, () => {
      strew(FLOOR, 10, 4, ({ x, y }, luck) => itemSheet.draw(context, 'splat', x, y, { frame: 5 * luck }));
      strew(FLOOR, 60, 5, ({ x, y }, luck) => propSheet.draw(context, 'litter', x, y, { frame: 6 * luck }));
      strew(FLOOR, 7, 7, ({ x, y }, luck) =>
        gearSheet.draw(context, 'trolley', x, y, { degrees: luck < 0.5 ? 75 : -105 }),
      );
    });
  },

  paintWalls(context) {
    drawLowWalls(context, (wall) => lay(context, 'stone', wall), PALETTE.lagoon);
    lay(context, 'glaze', BACK_WALL);
    fill(context, PALETTE.forest, 0, 4, WHOLE.width, 9);
    fill(context, night, 0, BACK_WALL.height - 2, WHOLE.width, 2);
    drawLargeSign(context, 'PRICE CRYPT', { x: 92, y: 30 }, crimson, cream);
    for (const [index, aisle] of AISLES.entries()) {
      const { front } = drawBox(context, rect(236 + 118 * index, 14, 108, 34), 29, [
        PALETTE.lagoon,
        mist,
        ice,
      ]);
      for (const y of [2, 10, 18]) drawGoods(context, rect(front.x + 2, front.y + y, front.width - 4, 7));
      paint(context, `${cyan}30`, front);
      for (const x of [26, 52, 78]) fill(context, mist, front.x + x, front.y, 2, front.height - 2);
      drawSign(context, aisle, { x: front.x + 53, y: 7 }, PALETTE.pine, PALETTE.lime);
    }
  },
};
