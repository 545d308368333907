import type { Rect, Vector } from '../../model/core/geometry';
import type { Sprite } from '../../model/core/Sprite';
import { positionAt } from '../core/interpolate';
import type { DrawOptions } from '../GameLook';

/** The world's y points up, and a canvas's down. */
export function flipped({ x, y }: Vector): Vector {
  return { x, y: -y };
}

export function placeOf(
  sprite: Pick<Sprite, 'x' | 'y' | 'previousX' | 'previousY'>,
  { blend }: DrawOptions,
): Vector {
  const { x, y } = positionAt(sprite, blend);
  return { x: Math.round(x), y: Math.round(-y) };
}

export function shows(visible: Rect, { x, y }: Vector, marginPx: number): boolean {
  const { x: left, y: top, width, height } = visible;
  return (
    x > left - marginPx && x < left + width + marginPx && y > top - marginPx && y < top + height + marginPx
  );
}
