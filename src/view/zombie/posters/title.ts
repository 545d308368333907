import type { Size } from '../../../model/core/geometry';
import { bake } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT } from '../../core/PixelFont';
import { drawTracer } from '../painters/shots';
import { propSheet } from '../sheets';
import { fill } from '../strokes';
import { poseCrowd, poseShooter, RIGHT } from './cast';
import { drawSkyline } from './skyline';

export const TITLE_SIZE: Size = { width: 320, height: 180 };

const { cream, lime, green, forest, pine, red, crimson, maroon, orange, ink, white, silver, steel } = PALETTE;

/** A failing neon sign: lit green, or sunk to the red of its own blood. */
const LOOKS = {
  lit: {
    bands: [cream, lime, lime, green, green],
    drip: green,
    shade: pine,
    glow: forest,
    second: [white, silver],
  },
  failing: {
    bands: [orange, red, red, crimson, crimson],
    drip: crimson,
    shade: maroon,
    glow: maroon,
    second: [silver, steel],
  },
} as const;

export type TitleLook = keyof typeof LOOKS;

const LETTER_PX = 5;
const pictures = new PictureCache(4);

/** With `marginPx` more sky above, and as much more street below. */
export function titlePicture(look: TitleLook, marginPx: number): ImageBitmap {
  const size = { ...TITLE_SIZE, height: TITLE_SIZE.height + 2 * marginPx };
  return pictures.get(`${look} ${marginPx}`, () =>
    bake(size, (context) => {
      const orb = { x: 292, y: 66 + marginPx, radius: 20 };
      drawSkyline(context, size, { hour: 'midnight', horizonY: 132 + marginPx, orb, heightPx: 66 });
      context.translate(0, marginPx);
      drawScene(context);
      drawName(context, look);
    }),
  );
}

function drawScene(context: CanvasRenderingContext2D): void {
  propSheet.draw(context, 'redCar', 24, 131);
  propSheet.draw(context, 'lamp', 70, 122);
  propSheet.draw(context, 'crow', 68, 104);
  drawGlow(context, orange, 56, 136, 26, 0.7);
  propSheet.draw(context, 'barrel', 56, 136);
  poseCrowd(context, [
    ['bigBossAttacking', 284, 146],
    ['miniBoss', 238, 145],
    ['frailPale', 212, 141],
    ['spitter', 306, 163],
    ['strong', 270, 166],
    ['normal', 221, 158],
    ['dancer', 246, 168],
    ['clerk', 291, 172],
  ]);
  poseShooter(context, 'minigun', { x: 34, y: 152 });
  for (const [x, y] of [
    [82, 151],
    [102, 154],
  ] as const)
    drawTracer(context, 'minigun', { x, y }, RIGHT);
}

function drawName(context: CanvasRenderingContext2D, look: TitleLook): void {
  const { bands, drip, shade, glow, second } = LOOKS[look];
  const middle = TITLE_SIZE.width / 2;
  const top = 16;
  const style = { scale: LETTER_PX, align: 'centre' } as const;
  for (const x of [-80, -40, 0, 40, 80]) drawGlow(context, glow, middle + x, top + 18, 48, 0.6);
  FONT.draw(context, 'ZOMBIE', middle + 2, top + 3, { ...style, colour: shade, outline: ink });
  FONT.draw(context, 'ZOMBIE', middle, top, { ...style, colour: bands, outline: ink });

  // From the foot of each letter's strokes, in the font's own pixels.
  const left = Math.round(middle - FONT.widthOf('ZOMBIE', LETTER_PX) / 2);
  for (const column of [0, 3, 5, 9, 11, 14, 20, 23, 25, 30, 33, 37, 40]) {
    const x = left + column * LETTER_PX + 1;
    const lengthPx = Math.round(3 + 9 * scatter(column, look.length));
    fill(context, ink, x - 1, top + 36, 4, lengthPx + 2);
    fill(context, drip, x, top + 35, 2, lengthPx + 2);
  }
  FONT.draw(context, 'E S C A P E', middle, 66, { scale: 2, align: 'centre', colour: second, outline: ink });
}
