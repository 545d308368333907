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
  for (const [layer, { areaPerStar, speed, colours }] of LAYERS.entries()) {
    for (let star = 0; star < (size.width * size.height) / areaPerStar; star++) {
      const y = (scatter(star, 1, layer) * size.height + distance * speed) % size.height;
      const length = Math.max(1, Math.round(streak * speed));
      context.fillStyle = colours[star % colours.length] ?? steel;
      context.fillRect(Math.floor(scatter(star, 0, layer) * size.width), Math.floor(y) - length, 1, length);
    }
  }
}
