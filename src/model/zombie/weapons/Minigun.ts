import { clamp, lerp } from '../../core/geometry';
import { MINIGUN } from '../tuning';
import type { Reporter } from '../ZombieEvent';
import { Weapon, type Shooter } from './Weapon';

/** It fires only at full spin, and the faster it spins the slower the player walks. */
export class Minigun extends Weapon {
  private spin = 0;

  override get gauge(): number {
    return this.spin;
  }

  override get walkShare(): number {
    return lerp(1, MINIGUN.walkShare, this.spin);
  }

  override update<Arena extends Reporter>(isTriggered: boolean, holder: Shooter<Arena>, arena: Arena): void {
    const spinUpTicks = MINIGUN.spinUpTicks - this.upgrades * MINIGUN.ticksSavedPerUpgrade;
    this.spin = clamp(this.spin + (isTriggered ? 1 / spinUpTicks : -1 / MINIGUN.spinDownTicks), 0, 1);
    super.update(this.spin === 1, holder, arena);
  }
}
