import { scale } from '../../core/geometry';
import { CHARGE } from '../tuning';
import { Attacker } from './Attacker';
import type { AttackAim } from './Zombie';

/** Charges along a straight lane. */
export class MiniBoss extends Attacker {
  protected get strikeTicks(): number {
    return CHARGE.ticks;
  }

  protected strike({ heading }: AttackAim): void {
    this.moveBy(scale(heading, CHARGE.pxPerTick));
  }
}
