import type { Surroundings } from '../Surroundings';

/** Anything on the map that acts by itself. */
export interface Animate {
  /** The cell that it counts as being in. */
  readonly cell: number;
  /** Acts for one tick. */
  update(surroundings: Surroundings): void;
}
