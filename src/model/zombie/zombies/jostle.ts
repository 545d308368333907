import type { CollisionDetector } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
import { Zombie } from './Zombie';

/** Pushes apart each two zombies that overlap. The lighter one, and the one further from the player, give way most. */
export function jostle(crowd: CollisionDetector<Zombie>, player: Vector): void {
  crowd.forEachTouchingPair((a, b) => {
    if (a.isGone || b.isGone) return;
    if (squaredGap(a, player) <= squaredGap(b, player)) Zombie.separate(a, b);
    else Zombie.separate(b, a);
  });
}

/** It runs some 30,000 times a tick in a horde, so it makes no vector and takes no root. */
function squaredGap(zombie: Zombie, { x, y }: Vector): number {
  return (zombie.x - x) * (zombie.x - x) + (zombie.y - y) * (zombie.y - y);
}
