import type { Light } from '../kinds';
import { CROSSING } from '../tuning';

const { green, amber, red } = CROSSING.ticks;

export const CYCLE_TICKS = green + amber + red;

/** A side street, and the lights that let it across. */
export class Crossing {
  constructor(
    readonly y: number,
    /** Since the light last turned green. */
    private ticks: number,
  ) {}

  get light(): Light {
    if (this.ticks < green) return 'green';
    return this.ticks < green + amber ? 'amber' : 'red';
  }

  /** The way that a car sets off along the side street on this tick, if one does. The two ways take turns. */
  get carDue(): 1 | -1 | null {
    const redTicks = this.ticks - green - amber;
    if (redTicks < 0 || redTicks > CROSSING.lastCarTicks) return null;
    const beat = redTicks % CROSSING.carEveryTicks;
    if (beat === 0) return 1;
    return beat === CROSSING.carEveryTicks / 2 ? -1 : null;
  }

  advance(): void {
    this.ticks = (this.ticks + 1) % CYCLE_TICKS;
  }
}
