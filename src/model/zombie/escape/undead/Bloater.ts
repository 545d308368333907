import type { Vector } from '../../../core/geometry';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { Undead, type Blow } from './Undead';

/** It bursts when it is near, or when it is killed, and takes its neighbours with it. Kill it far off, in a crowd. */
export class Bloater extends Undead {
  protected override get canBite(): boolean {
    return false;
  }

  /** Once it swells, nothing stops it. */
  override takeHit(blow: Blow, arena: Surroundings): void {
    if (this.attack === null) super.takeHit(blow, arena);
  }

  protected override die(killer: Survivor, _heading: Vector, arena: Surroundings): void {
    this.health = this.fullHealth;
    this.signal('burst', killer, arena);
    arena.reward(killer, this);
  }
}
