import type { Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { degreesOf } from '../core/interpolate';
import type { DrawOptions } from '../GameLook';

export type WorldView = ReadOnly<GalagaWorld>;
export type MothershipView = NonNullable<WorldView['field']['mothership']>;

/** All that a painter needs for one frame. */
export interface Moment extends Pick<DrawOptions, 'blend' | 'reducedMotion'> {
  readonly options: Pick<DrawOptions, 'bestScore' | 'labelFor'>;
  readonly context: CanvasRenderingContext2D;
  readonly world: WorldView;
  /** The view's own count, which runs on after the world has stopped. */
  readonly ticks: number;
}

/** How far to turn a sprite, drawn facing up, to face along `heading`. */
export function turnOf(heading: Vector): number {
  return degreesOf(heading) + 90;
}

/** On for `halfTicks`, then off for as long. */
export function blinks(ticks: number, halfTicks: number): boolean {
  return Math.floor(ticks / halfTicks) % 2 === 0;
}
