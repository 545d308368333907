import type { Vector } from './geometry';
import { sumOf } from './sumOf';

/** For a game's `digestOf`: how many things there are, and roughly where, whatever order they are kept in. */
export function digestOfPlaces(things: readonly Vector[]): number[] {
  return [things.length, sumOf(things, ({ x }) => Math.round(x)), sumOf(things, ({ y }) => Math.round(y))];
}
