import { lerp, type Vector } from '../../model/core/geometry';
import type { Sprite } from '../../model/core/Sprite';

/** Where a sprite is at a moment between the previous tick (`blend` 0) and the latest (1). */
export function positionAt(
  sprite: Pick<Sprite, 'x' | 'y' | 'previousX' | 'previousY'>,
  blend: number,
): Vector {
  return { x: lerp(sprite.previousX, sprite.x, blend), y: lerp(sprite.previousY, sprite.y, blend) };
}

/** The way that a vector points, in degrees clockwise from +x. */
export function degreesOf(vector: Vector): number {
  return (Math.atan2(vector.y, vector.x) * 180) / Math.PI;
}
