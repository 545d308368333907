import type { Size } from '../../../model/core/geometry';
import { bake } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { drawDrift } from '../painters/air';
import { drawFigure } from '../painters/figures';
import { peopleSheet } from '../sheets';
import { paintBough, paintMoon, paintPagoda, paintRidge, paintRoofs, paintSky } from './scenery';

const backdrops = new PictureCache(1);

/** A chase over the rooftops. The field covers the middle, so all that matters stands at the two sides. */
export function drawBackdrop(context: CanvasRenderingContext2D, size: Size): void {
  const backdrop = backdrops.get(`${size.width} ${size.height}`, () =>
    bake(size, (baking) => paint(baking, size)),
  );
  context.drawImage(backdrop, 0, 0);
}

function paint(context: CanvasRenderingContext2D, size: Size): void {
  const { width, height } = size;
  const roofs = height - 20;
  paintSky(context, size, height - 50);
  paintMoon(context, { x: width - 30, y: 26 }, 17);
  paintRidge(context, size, height - 62, 34, PALETTE.violet);
  paintRidge(context, size, height - 42, 22, PALETTE.plum);
  paintPagoda(context, { x: Math.round(width * 0.3), y: roofs }, 5);
  paintPagoda(context, { x: Math.round(width * 0.72), y: roofs }, 3);
  paintPagoda(context, { x: 6, y: roofs }, 4);
  paintRoofs(context, width, roofs);
  for (let x = 20; x < width; x += 64) drawGlow(context, PALETTE.orange, x, height, 20, 0.4);

  paintBough(context, { x: -4, y: 44 }, { x: 44, y: 16 }, 8);
  paintBough(context, { x: -4, y: 10 }, { x: 84, y: 14 }, 11);
  paintBough(context, { x: width + 4, y: 40 }, { x: -34, y: 4 }, 5);

  drawFigure(context, 'monster', 'right', { x: 14, y: roofs - 4 }, { frame: 1 });
  peopleSheet.draw(context, 'hero', 41, roofs - 20);
  drawFigure(context, 'target', 'right', { x: width - 44, y: roofs - 4 }, { frame: 1 });
  drawFigure(context, 'target', 'right', { x: width - 18, y: roofs - 4 }, { frame: 3 });
  for (const ticks of [0, 700]) drawDrift(context, 'spring', { x: 0, y: 0, ...size }, ticks);
}
