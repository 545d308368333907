import { distance, type Vector } from '../../core/geometry';
import type { Arena } from '../Arena';
import { SLAM } from '../tuning';
import { Attacker } from './Attacker';
import type { Mark } from './Zombie';

/** Slams the road, which bursts open where the player stood. */
export class BigBoss extends Attacker {
  protected get strikeTicks(): number {
    return SLAM.recoverTicks;
  }

  protected strike({ target }: Mark, tick: number, arena: Arena): void {
    if (tick === 0 && distance(arena.player, target) < SLAM.radiusPx) arena.player.hurt(arena);
  }

  protected override placeOfStrike({ target }: Mark): Vector {
    return target;
  }
}
