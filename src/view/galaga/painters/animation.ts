import type { Vector } from '../../../model/core/geometry';
import { degreesOf } from '../../core/interpolate';

/** How far to turn a sprite, drawn facing up, to face along `heading`. */
export function turnOf(heading: Vector): number {
  return degreesOf(heading) + 90;
}

/** On for `halfTicks`, then off for as long. */
export function blinks(ticks: number, halfTicks: number): boolean {
  return Math.floor(ticks / halfTicks) % 2 === 0;
}
