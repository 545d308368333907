import { dot, subtract, type Vector } from '../core/geometry';

/** How far a ray runs before it is inside a circle: 0 if it starts there, and Infinity if it never is. */
export function distanceToEnter(from: Vector, heading: Vector, centre: Vector, radius: number): number {
  const offset = subtract(centre, from);
  const along = dot(offset, heading);
  const halfChordSquared = radius * radius - (dot(offset, offset) - along * along);
  if (halfChordSquared < 0) return Infinity;
  const halfChord = Math.sqrt(halfChordSquared);
  return along + halfChord < 0 ? Infinity : Math.max(0, along - halfChord);
}
