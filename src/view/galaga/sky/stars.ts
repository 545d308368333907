import type { Size } from '../../../model/core/geometry';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';

const { slate, steel, silver, mist, cobalt, violet, cyan } = PALETTE;

/** From far to near. No star is warm or large, so none is taken for a shot. */
const LAYERS = [
  { areaPerStar: 1100, speed: 0.25, colours: [slate, cobalt, violet] },
  { areaPerStar: 2200, speed: 0.55, colours: [steel, steel, cobalt] },
  { areaPerStar: 5000, speed: 1, colours: [silver, mist, cyan] },
];

/** Stars that have scrolled down by `distance`, each drawn out into a streak of up to `streak` pixels. */
export function drawStars(context: CanvasRenderingContext2D, size: Size, distance = 0, streak = 1): void {
  const { width, height } = size;
  for (const [layer, { areaPerStar, speed, colours }] of LAYERS.entries()) {
    const length = Math.max(1, Math.round(streak * speed));
    // A colour at a time, since changing it costs more than a star.
    for (const [first, colour] of colours.entries()) {
      context.fillStyle = colour;
      for (let star = first; star < (width * height) / areaPerStar; star += colours.length) {
        const y = (scatter(star, 1, layer) * height + distance * speed) % height;
        context.fillRect(Math.floor(scatter(star, 0, layer) * width), Math.floor(y) - length, 1, length);
      }
    }
  }
}
