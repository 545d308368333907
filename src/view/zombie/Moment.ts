import type { Rect, Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Sprite } from '../../model/core/Sprite';
import type { Zombie } from '../../model/zombie/zombies/Zombie';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { positionAt } from '../core/interpolate';
import type { DrawOptions } from '../GameLook';

export type WorldView = ReadOnly<ZombieWorld>;
export type ZombieLook = ReadOnly<Zombie>;

/** What every painter needs for one frame. Places are the world's, with y turned to point down. */
export interface Moment {
  readonly context: CanvasRenderingContext2D;
  readonly world: WorldView;
  readonly options: DrawOptions;
  /** The part of the arena that shows. */
  readonly visible: Rect;
  /** Those that show, from the back to the front. */
  readonly zombies: readonly ZombieLook[];
}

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
