import { distance, type Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import { SPIT } from '../tuning';
import { Attacker } from './Attacker';
import type { AttackAim } from './Zombie';
import { Spit } from './Spit';

/** Keeps its distance and spits. */
export class Spitter extends Attacker {
  protected get strikeTicks(): number {
    return SPIT.recoverTicks;
  }

  protected strike({ heading }: AttackAim, tick: number, arena: Surroundings): void {
    if (tick === 0) arena.addSpit(new Spit(this, heading));
  }

  protected override approach(player: Vector): void {
    if (distance(this, player) > SPIT.standOffPx) this.walkAt(player);
  }
}
