import { LASER } from '../tuning';
import type { Reporter } from '../ZombieEvent';
import { Weapon, type Shooter } from './Weapon';

/** Each shot heats it. At full heat it fires nothing until it is quite cold. */
export class Laser extends Weapon {
  private heat = 0;
  private state: 'ready' | 'venting' = 'ready';

  override get gauge(): number {
    return this.heat;
  }

  override get isOverheated(): boolean {
    return this.state === 'venting';
  }

  override update<Arena extends Reporter>(isTriggered: boolean, holder: Shooter<Arena>, arena: Arena): void {
    this.heat = Math.max(0, this.heat - (this.isOverheated ? LASER.ventPerTick : LASER.coolPerTick));
    if (this.isOverheated && this.heat === 0) {
      this.state = 'ready';
      arena.emit({ type: 'cooled' }, holder);
    }
    super.update(isTriggered && !this.isOverheated, holder, arena);
  }

  protected override fire<Arena extends Reporter>(holder: Shooter<Arena>, arena: Arena): void {
    super.fire(holder, arena);
    // A faster trigger does not bring the heat on sooner.
    const { rateOfFire } = holder;
    const saved = (this.upgrades * LASER.heatSavedPerUpgrade) / rateOfFire;
    this.heat = Math.min(1, this.heat + LASER.heatPerShot / rateOfFire - saved);
    if (this.heat < 1) return;
    this.state = 'venting';
    arena.emit({ type: 'overheated' }, holder);
  }
}
