import { distance, type Vector } from '../../core/geometry';
import type { Arena } from '../Arena';
import { SPIT } from '../tuning';
import { Attacker } from './Attacker';
import type { Mark } from './Zombie';
import { Spit } from './Spit';

/** Keeps its distance and spits. */
export class Spitter extends Attacker {
  protected get strikeTicks(): number {
    return SPIT.recoverTicks;
  }

  protected strike({ heading }: Mark, tick: number, arena: Arena): void {
    if (tick === 0) arena.spits.push(new Spit(this, heading));
  }

  protected override approach(player: Vector): void {
    if (distance(this, player) > SPIT.standOffPx) this.walkAt(player);
  }
}
