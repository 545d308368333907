import { length } from '../../model/core/geometry';
import { bakePixels, drawCentred, withOpacity } from './canvas';
import { ditheredStep } from './dither';
import { PictureCache } from './PictureCache';

/** Light falls off in a few bands, which suits pixel art better than a smooth blur. */
const BAND_OPACITIES = ['00', '14', '2c', '4c', '74', 'a8'];

/**
 * `lighter` tints what is there, as a haze would, and `color-dodge` brings out its own colours, as a torch would.
 * `source-over` passes for `lighter` on dark ground, at half the cost.
 */
type Blend = 'lighter' | 'color-dodge' | 'source-over';

const glows = new PictureCache(200);

/** Adds a pool of light to what is already drawn. `colour` is `#rrggbb`. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  radius: number,
  strength = 1,
  blend: Blend = 'lighter',
): void {
  if (strength <= 0) return;
  const glow = glowPicture(colour, radius);
  const before = context.globalCompositeOperation;
  context.globalCompositeOperation = blend;
  withOpacity(context, strength, () => drawCentred(context, glow, x, y));
  context.globalCompositeOperation = before;
}

function glowPicture(colour: string, radius: number): ImageBitmap {
  const reach = Math.max(1, Math.round(radius));
  return glows.get(`${colour} ${reach}`, () => bakeGlow(colour, reach));
}

function bakeGlow(colour: string, radius: number): ImageBitmap {
  const ramp = BAND_OPACITIES.map((opacity) => colour + opacity);
  return bakePixels({ width: radius * 2, height: radius * 2 }, (x, y) => {
    const light = 1 - length({ x: x + 0.5 - radius, y: y + 0.5 - radius }) / radius;
    return light <= 0 ? undefined : ditheredStep(ramp, light, x, y);
  });
}
