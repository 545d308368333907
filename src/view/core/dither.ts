import { clamp } from '../../model/core/geometry';

/** The order in which the pixels of a 4x4 tile change over (a Bayer matrix). */
const ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The step of a ramp for a `level` from 0 to 1. Between two steps, neighbouring pixels mix them in a pattern. */
export function ditheredStep<Step>(
  ramp: readonly Step[],
  level: number,
  x: number,
  y: number,
): Step | undefined {
  const threshold = ((ORDER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / ORDER.length;
  return ramp[Math.floor(clamp(level, 0, 1) * (ramp.length - 1) + threshold)];
}
