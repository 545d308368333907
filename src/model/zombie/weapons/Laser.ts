import type { Player } from '../Player';
import type { Surroundings } from '../Surroundings';
import { LASER } from '../tuning';
import { Weapon } from './Weapon';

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

  override update(isTriggered: boolean, holder: Player, arena: Surroundings): void {
    this.heat = Math.max(0, this.heat - (this.isOverheated ? LASER.ventPerTick : LASER.coolPerTick));
    if (this.isOverheated && this.heat === 0) {
      this.state = 'ready';
      arena.emit({ type: 'cooled' }, holder);
    }
    super.update(isTriggered && !this.isOverheated, holder, arena);
  }

  protected override fire(holder: Player, arena: Surroundings): void {
    super.fire(holder, arena);
    this.heat = Math.min(1, this.heat + LASER.heatPerShot - this.upgrades * LASER.heatSavedPerUpgrade);
    if (this.heat < 1) return;
    this.state = 'venting';
    arena.emit({ type: 'overheated' }, holder);
  }
}
