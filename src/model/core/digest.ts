import type { Vector } from './geometry';

/** For a game's `digestOf`: how many things there are, and roughly where, whatever order they are kept in. */
export function digestOfPlaces(things: readonly Vector[]): number[] {
  const sumOf = (axis: keyof Vector): number =>
    things.reduce((sum, thing) => sum + Math.round(thing[axis]), 0);
  return [things.length, sumOf('x'), sumOf('y')];
}
