import type { Vector } from '../../../model/core/geometry';
import { bakePixels, drawCentred } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { PictureCache } from '../../core/PictureCache';

const OPACITIES = ['00', '18', '30', '4c', '68'];

const pools = new PictureCache();

/** Light on the ground. Unlike a glow it needs no blending, and does not burn snow out to white. */
export function drawPool(
  context: CanvasRenderingContext2D,
  colour: string,
  at: Vector,
  radius: number,
): void {
  const pool = pools.get(`${colour} ${radius}`, () =>
    bakePixels({ width: 2 * radius, height: 2 * radius }, (x, y) => {
      const light = 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius;
      return colour + ditheredStep(OPACITIES, light * 1.3, x, y);
    }),
  );
  drawCentred(context, pool, at.x, at.y);
}
