import type { Vector } from '../../../model/core/geometry';
import { SHIP } from '../../../model/galaga/tuning';
import { degreesOf } from '../../core/interpolate';

/** How far to turn a sprite, drawn facing up, to face along `heading`. */
export function turnOf(heading: Vector): number {
  return degreesOf(heading) + 90;
}

/** On for `halfTicks`, then off for as long. */
export function blinks(ticks: number, halfTicks: number): boolean {
  return Math.floor(ticks / halfTicks) % 2 === 0;
}

/** Where each of so many ships is, side by side around `x`. */
export function abreast(x: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => x + (index - (count - 1) / 2) * SHIP.widthPx);
}
