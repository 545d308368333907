import { directionTo, dot, ZERO, type Vector } from '../../../core/geometry';
import { turned } from '../../aimOf';
import type { Surroundings } from '../Surroundings';
import { SHIELD } from '../tuning';
import { Undead } from './Undead';

/** Its shield stops bullets from the front, and turns slowly. Get round it, use something else, or wear it out. */
export class Riot extends Undead {
  private facing: Vector | null = null;
  private shieldHealth = this.fullHealth * SHIELD.strength;

  override get guard(): Vector | null {
    return this.shieldHealth > 0 ? this.facing : null;
  }

  override blocks(heading: Vector, damage: number, arena: Surroundings): boolean {
    if (-dot(heading, this.guard ?? ZERO) < SHIELD.leastCosine) return false;
    this.shieldHealth -= damage;
    arena.emit({ type: this.shieldHealth > 0 ? 'sparked' : 'shieldBroken', position: this.position });
    return true;
  }

  protected override hunt(prey: Vector, arena: Surroundings): void {
    super.hunt(prey, arena);
    const wanted = directionTo(this, prey);
    this.facing = turned(this.facing ?? wanted, wanted, SHIELD.degreesPerTick);
    this.facesEast = this.facing.x > 0;
  }
}
