// What still grows, and what has fallen from it.
import type { Rect, Vector } from '../../../model/core/geometry';
import { cosmeticRandom, oneOf, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { propSheet } from '../sheets';
import { fill } from '../strokes';
import { lay } from './surfaces';

const AUTUMN = [PALETTE.clay, PALETTE.orange, PALETTE.clay, PALETTE.crimson, PALETTE.tan];
const PETALS = [PALETTE.pink, PALETTE.cream, PALETTE.magenta, PALETTE.gold];
const PX_OF_LAWN_PER_TUFT = 420;

/** Grass that has grown over its edge. */
export function drawLawn(context: CanvasRenderingContext2D, area: Rect): void {
  const { x, y, width, height } = area;
  fill(context, PALETTE.pine, x - 1, y - 1, width + 2, height + 2);
  lay(context, 'turf', area);
  const random = cosmeticRandom(x + y);
  for (let along = 0; along < width; along += 4 + Math.floor(random() * 9))
    propSheet.draw(context, 'weeds', x + along, y - 1, { frame: random() * 3 });
  for (let tufts = (width * height) / PX_OF_LAWN_PER_TUFT; tufts > 0; tufts--)
    propSheet.draw(context, 'weeds', x + random() * width, y + random() * height, { frame: tufts });
}

export function drawFlowerBed(context: CanvasRenderingContext2D, area: Rect): void {
  fill(context, PALETTE.pine, area.x, area.y + 1, area.width + 1, area.height + 1);
  lay(context, 'stone', area);
  const soil = inset(area, 2);
  fill(context, PALETTE.umber, soil.x, soil.y, soil.width, soil.height);
  for (let y = soil.y; y < soil.y + soil.height - 2; y += 4) {
    for (let column = soil.x + 1; column < soil.x + soil.width - 4; column += 5) {
      const x = column + Math.floor(scatter(column, y) * 3);
      fill(context, PALETTE.forest, x - 1, y + 1, 4, 2);
      if (scatter(x, y, 1) < 0.7) fill(context, oneOf(PETALS, scatter(x >> 4, y)), x, y - 1, 2, 2);
    }
  }
}

/** A drift that thins out from its middle. */
export function drawLeaves(context: CanvasRenderingContext2D, middle: Vector, reachPx: number): void {
  const random = cosmeticRandom(middle.x);
  for (let leaves = 1.5 * reachPx; leaves > 0; leaves--) {
    const x = Math.round(middle.x + (random() - random()) * reachPx);
    const y = Math.round(middle.y + (random() - random()) * reachPx * 0.4);
    fill(context, '#1a183370', x, y + 1, 3, 1);
    drawLeaf(context, { x, y }, random(), random() < 0.5);
  }
}

/** `luck`, from 0 up to 1, picks its colour. */
export function drawLeaf(
  context: CanvasRenderingContext2D,
  { x, y }: Vector,
  luck: number,
  isTurned: boolean,
): void {
  const colour = oneOf(AUTUMN, luck);
  fill(context, colour, x, y, 2, 1);
  fill(context, colour, x + (isTurned ? -1 : 1), y - 1, 2, 1);
}
