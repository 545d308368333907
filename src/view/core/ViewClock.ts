import type { World } from '../../model/core/World';

/** A view's own time. It runs on after the world has stopped, so that an ending can play out. */
export class ViewClock {
  /** Since the view was made. */
  ticks = 0;
  /** 1 on the tick that ends the run. */
  ticksSinceEnd = 0;

  /** Call first in the view's `advance`. */
  advance({ outcome }: Pick<World, 'outcome'>): void {
    this.ticks++;
    if (outcome !== 'playing') this.ticksSinceEnd++;
  }
}
