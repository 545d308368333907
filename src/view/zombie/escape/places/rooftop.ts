import { centreOf } from '../../../../model/core/geometry';
import { withOpacity } from '../../../core/canvas';
import { drawRing } from '../../../core/drawRing';
import { PALETTE } from '../../../core/palette';
import { inset, rect } from '../../../widgets/rects';
import { drawSkyline } from '../../posters/skyline';
import { drawWords } from '../../scenery/landmarks';
import { drawCrack, drawPaint, drawPatch, WHITE_PAINT } from '../../scenery/roadwork';
import { lay } from '../../scenery/surfaces';
import { gearSheet, propSheet } from '../../sheets';
import { fill, fillOval } from '../../strokes';
import { BACK_WALL, drawBox, drawLowWalls, drawSign, FLOOR, paint, strew, WHOLE } from './joinery';
import type { PlaceLook } from './PlaceLook';

const { ink, night, dusk, slate, steel, silver, mist, umber, brown, clay, tan, red } = PALETTE;
const HELIPAD = { x: 372, y: 228, radius: 78 };
const PARAPET_PX = 12;

export const ROOFTOP: PlaceLook = {
  darkness: 0.25,
  hasWind: true,
  lamps: [
    { ...HELIPAD, colour: PALETTE.ice, radius: 130 },
    ...[-1, 1].flatMap((x) =>
      [-1, 1].map((y) => ({
        x: HELIPAD.x + 66 * x,
        y: HELIPAD.y + 66 * y,
        colour: red,
        radius: 44,
        flame: 'flare' as const,
      })),
    ),
    { x: 132, y: 156, colour: PALETTE.gold, radius: 70 },
    ...[120, 360, 600].map((x) => ({ x, y: 40, colour: PALETTE.pink, radius: 120 })),
  ],

  furniture: {
    a(context, area) {
      const { top, front } = drawBox(context, area, 8, [steel, silver, mist]);
      for (const along of [12, 34]) {
        const hub = { x: top.x + along, y: top.y + 7 };
        fillOval(context, night, hub, 9, 5);
        fill(context, steel, hub.x - 7, hub.y, 14, 1);
        fill(context, steel, hub.x, hub.y - 4, 1, 8);
      }
      for (let x = 3; x < front.width - 3; x += 3) fill(context, dusk, front.x + x, front.y + 2, 1, 4);
    },
    w(context, area) {
      drawBox(context, { ...area, y: area.y + 8, height: area.height - 8 }, 6, [dusk, slate, steel]);
      const { x, y } = centreOf(area);
      for (let down = 10; down > -12; down--) {
        if (down === 10) fillOval(context, ink, { x, y: y + down }, 22, 9);
        fillOval(context, down === 6 || down === -2 ? slate : brown, { x, y: y + down - 1 }, 21, 9);
      }
      for (let across = -18; across < 20; across += 6)
        fill(context, across < -6 ? clay : umber, x + across, y - 4, 1, 17);
      for (const [radius, colour] of [
        [23, ink],
        [22, clay],
        [15, tan],
        [7, PALETTE.peach],
      ] as const)
        fillOval(
          context,
          colour,
          { x: x - (23 - radius) / 5, y: y - 13 - (23 - radius) / 3 },
          radius,
          radius * 0.45,
        );
    },
    h(context, area) {
      const { top, front } = drawBox(context, area, 27, [brown, slate, silver]);
      lay(context, 'brick', front);
      paint(context, dusk, inset(top, 3));
      gearSheet.draw(context, 'dish', top.x + 54, top.y + 7);
      fill(context, ink, front.x + 26, front.y + 7, 18, 20);
      fill(context, PALETTE.forest, front.x + 27, front.y + 8, 16, 19);
      for (const y of [11, 17, 22]) fill(context, tan, front.x + 23, front.y + y, 24, 2);
      drawSign(context, 'STAIRS', { x: front.x + 35, y: front.y }, night, PALETTE.gold);
    },
  },

  paintFloor(context) {
    const { x, y, radius } = HELIPAD;
    lay(context, 'felt', WHOLE);
    fillOval(context, slate, HELIPAD, radius + 10);
    fillOval(context, '#353a5c', HELIPAD, radius + 8);
    // In a dull paint, and wider than the ring that a task draws in gold.
    drawRing(context, HELIPAD, radius + 6, { colour: steel, sizePx: 3, stepPx: 1 });
    for (const bar of [
      rect(x - 24, y - 30, 10, 60),
      rect(x + 14, y - 30, 10, 60),
      rect(x - 14, y - 5, 28, 10),
    ])
      drawPaint(context, WHITE_PAINT, bar);
    drawWords(context, 'SOS', { x: 580, y: 330 }, WHITE_PAINT);
    drawWords(context, 'ALIVE HERE', { x: 400, y: 84 }, WHITE_PAINT);
    strew(FLOOR, 16, 21, (place) => drawPatch(context, 'grime', place));
    strew(FLOOR, 9, 27, (place, luck) => drawPatch(context, luck < 0.5 ? 'puddle' : 'moss', place));
    strew(FLOOR, 14, 23, (place, luck) => drawCrack(context, place, 7 * luck, 40));
    strew(FLOOR, 8, 24, (place) => propSheet.draw(context, 'drain', place.x, place.y));
    withOpacity(context, 0.7, () =>
      strew(FLOOR, 36, 25, (place, luck) =>
        propSheet.draw(context, luck < 0.5 ? 'rubble' : 'weeds', place.x, place.y, { frame: 6 * luck }),
      ),
    );
  },

  paintWalls(context) {
    const horizonY = BACK_WALL.height - PARAPET_PX;
    drawLowWalls(context, (wall) => lay(context, 'stone', wall), silver);
    drawSkyline(context, BACK_WALL, {
      hour: 'dawn',
      horizonY,
      orb: { x: 560, y: horizonY + 2, radius: 10 },
      heightPx: 26,
    });
    lay(context, 'stone', rect(0, horizonY, WHOLE.width, PARAPET_PX));
    fill(context, silver, 0, horizonY, WHOLE.width, 2);
    for (const x of [210, 470, 486]) propSheet.draw(context, 'crow', x, horizonY - 2);
  },
};
