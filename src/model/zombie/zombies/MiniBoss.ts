import { scale } from '../../core/geometry';
import { CHARGE } from '../tuning';
import { Attacker } from './Attacker';
import type { Mark } from './Zombie';

/** Charges along a straight lane. */
export class MiniBoss extends Attacker {
  protected get strikeTicks(): number {
    return CHARGE.ticks;
  }

  protected strike({ heading }: Mark): void {
    this.moveBy(scale(heading, CHARGE.pxPerTick));
  }
}
