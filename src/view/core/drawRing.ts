import type { Vector } from '../../model/core/geometry';
import { bake, drawCentred } from './canvas';
import { PictureCache } from './PictureCache';

export interface Pen {
  readonly colour: string;
  readonly sizePx?: number;
  /** More than its size makes a dotted line. */
  readonly stepPx?: number;
}

/** A larger ring is mostly hole, which costs more to keep and to copy than its dots do to draw. */
const LARGEST_BAKED_RADIUS = 100;

const rings = new PictureCache(150);

/** A circle of whole pixels, where `arc` would blur. */
export function drawRing(context: CanvasRenderingContext2D, centre: Vector, radius: number, pen: Pen): void {
  const { colour, sizePx = 1, stepPx = sizePx } = pen;
  const whole = Math.round(radius);
  const plot = (target: CanvasRenderingContext2D, { x, y }: Vector): void => {
    // Whole quarters keep it symmetrical.
    const dots = 4 * Math.ceil((Math.PI * whole) / (2 * stepPx));
    target.fillStyle = colour;
    for (let dot = 0; dot < dots; dot++) {
      const angle = (2 * Math.PI * dot) / dots;
      const left = Math.round(x + whole * Math.cos(angle) - sizePx / 2);
      target.fillRect(left, Math.round(y + whole * Math.sin(angle) - sizePx / 2), sizePx, sizePx);
    }
  };
  if (whole > LARGEST_BAKED_RADIUS) return plot(context, centre);

  const half = Math.max(0, whole) + sizePx;
  const ring = rings.get(`${whole} ${colour} ${sizePx} ${stepPx}`, () =>
    bake({ width: 2 * half, height: 2 * half }, (own) => plot(own, { x: half, y: half })),
  );
  drawCentred(context, ring, centre.x, centre.y);
}
