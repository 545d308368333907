import { LIMITS } from '../tuning';

/** In steps, roughly as each takes time. */
export const COSTS = {
  /** Passing through one, in a search of the roads. */
  stop: 3,
  /** At a deed, a road or a fact. */
  look: 12,
  /** Keeping one step of a route, and writing it out. */
  routeStep: 40,
  /** Building one, or weighing it. */
  move: 300,
  /** Coming to a position and looking round. */
  position: 3000,
} as const;

export class OutOfSteps extends Error {}

/** Bounds a search by its work, not by a clock, so that it gives the same answer on every machine. */
export class Budget {
  constructor(private left: number = LIMITS.checkerSteps) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps();
  }
}
