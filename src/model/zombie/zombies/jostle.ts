import type { CollisionDetector } from '../../core/CollisionDetector';
import type { Vector } from '../../core/geometry';
import { CROWD } from '../tuning';
import type { Zombie } from './Zombie';

/** Pushes apart each two zombies that overlap. The lighter one, and the one further from the player, give way most. */
export function jostle(crowd: CollisionDetector<Zombie>, player: Vector): void {
  crowd.forEachTouchingPair((a, b) => {
    if (a.isGone || b.isGone) return;
    if (squaredGap(a, player) <= squaredGap(b, player)) separate(a, b);
    else separate(b, a);
  });
}

/** It runs some 30,000 times a tick in a horde, so it makes no vector and takes no root. */
function squaredGap(zombie: Zombie, { x, y }: Vector): number {
  return (zombie.x - x) * (zombie.x - x) + (zombie.y - y) * (zombie.y - y);
}

function separate(front: Zombie, rear: Zombie): void {
  const apart = Math.sqrt(squaredGap(front, rear));
  const overlap = front.radiusPx + rear.radiusPx - apart;
  // Two on the very same spot have no line between them, so any will do.
  const x = apart === 0 ? 0 : (rear.x - front.x) / apart;
  const y = apart === 0 ? 1 : (rear.y - front.y) / apart;

  const frontHold = front.weight * CROWD.rearYield;
  const rearPx = (overlap * frontHold) / (frontHold + rear.weight);
  rear.nudge(x * rearPx, y * rearPx);
  front.nudge(-x * (overlap - rearPx), -y * (overlap - rearPx));
  if (rear.weight <= front.weight) rear.block();
}
