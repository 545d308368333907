// Shapes in whole pixels, where the canvas's own would blur.
import type { Vector } from '../../model/core/geometry';
import type { Pen } from '../core/drawRing';

export function fill(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** From `fromPx` to `toPx` along a ray. */
export function drawRay(
  context: CanvasRenderingContext2D,
  origin: Vector,
  heading: Vector,
  [fromPx, toPx]: readonly [number, number],
  { colour, sizePx = 1, stepPx = sizePx }: Pen,
): void {
  context.fillStyle = colour;
  for (let along = fromPx; along <= toPx; along += stepPx) {
    const x = Math.round(origin.x + heading.x * along - sizePx / 2);
    context.fillRect(x, Math.round(origin.y + heading.y * along - sizePx / 2), sizePx, sizePx);
  }
}

export function fillOval(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y }: Vector,
  radiusX: number,
  radiusY = radiusX,
): void {
  const rows = Math.round(radiusY);
  context.fillStyle = colour;
  for (let row = -rows; row < rows; row++) {
    const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / rows) ** 2));
    context.fillRect(Math.round(x) - half, Math.round(y) + row, 2 * half, 1);
  }
}

/** Runs `paint` with its origin at a place, and each of its pixels `times` as large. */
export function enlarged(
  context: CanvasRenderingContext2D,
  { x, y }: Vector,
  times: number,
  paint: () => void,
): void {
  context.save();
  context.translate(Math.round(x), Math.round(y));
  context.scale(times, times);
  paint();
  context.restore();
}
