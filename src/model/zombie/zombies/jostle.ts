import type { CollisionDetector } from '../../core/CollisionDetector';
import { distance, type Vector } from '../../core/geometry';
import { CROWD, ZOMBIES } from '../tuning';
import type { Zombie } from './Zombie';

/** Pushes apart each two zombies that overlap. The lighter one, and the one further from the player, give way most. */
export function jostle(crowd: CollisionDetector<Zombie>, player: Vector): void {
  crowd.forEachTouchingPair((a, b) => {
    if (!a.isAlive || !b.isAlive) return;
    if (distance(a, player) <= distance(b, player)) separate(a, b);
    else separate(b, a);
  });
}

function separate(front: Zombie, rear: Zombie): void {
  const ahead = ZOMBIES[front.kind];
  const behind = ZOMBIES[rear.kind];
  const apart = distance(front, rear);
  const overlap = ahead.radiusPx + behind.radiusPx - apart;
  // Two on the very same spot have no line between them, so any will do.
  const x = apart === 0 ? 0 : (rear.x - front.x) / apart;
  const y = apart === 0 ? 1 : (rear.y - front.y) / apart;

  const frontHold = ahead.weight * CROWD.rearYield;
  const rearPx = (overlap * frontHold) / (frontHold + behind.weight);
  rear.x += x * rearPx;
  rear.y += y * rearPx;
  front.x -= x * (overlap - rearPx);
  front.y -= y * (overlap - rearPx);
  if (behind.weight <= ahead.weight) rear.isBlocked = true;
}
