import { distance, type Vector } from '../../../core/geometry';
import type { Surroundings } from '../Surroundings';
import { DIGGER } from '../tuning';
import { MOVES, type Attack } from './moves';
import { Undead } from './Undead';

/** It races underground, erupts beneath whoever it catches, and can be shot only until it digs in again. */
export class Digger extends Undead {
  override isBuried = true;
  private surfacedTicks = 0;

  protected override hunt(prey: Vector, arena: Surroundings): void {
    this.walk(prey, this.isBuried ? DIGGER.pace : 1, arena);
    if (!this.isBuried) this.isBuried = ++this.surfacedTicks >= DIGGER.surfacedTicks;
    else if (distance(this, prey) <= MOVES.erupt.rangePx) this.signal('erupt', prey, arena);
  }

  protected override carryOn(attack: Attack, arena: Surroundings): void {
    if (attack.ticks === attack.signalTicks) {
      this.isBuried = false;
      this.surfacedTicks = 0;
      arena.crowd.add(this);
    }
    super.carryOn(attack, arena);
  }
}
