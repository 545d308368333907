import { distance, type Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import { SLAM } from '../tuning';
import { Attacker } from './Attacker';
import type { AttackAim } from './Zombie';

/** Slams the road, which bursts open where the player stood. */
export class BigBoss extends Attacker {
  protected get strikeTicks(): number {
    return SLAM.recoverTicks;
  }

  protected strike({ target }: AttackAim, tick: number, arena: Surroundings): void {
    if (tick > 0) return;
    for (const player of arena.players) if (distance(player, target) < SLAM.radiusPx) player.takeHit(arena);
  }

  protected override placeOfStrike({ target }: AttackAim): Vector {
    return target;
  }
}
