import type { CollisionDetector } from '../../core/CollisionDetector';
import type { NonEmpty } from '../../core/NonEmpty';
import type { Player } from '../Player';
import { preyOf, squaredGap } from '../preyOf';
import { Walker } from './Walker';
import type { Zombie } from './Zombie';

/** Pushes apart each two zombies that overlap. The lighter one, and the one further from their prey, give way most. */
export function jostle(crowd: CollisionDetector<Zombie>, players: NonEmpty<Player>): void {
  crowd.forEachTouchingPair((a, b) => {
    if (a.isGone || b.isGone) return;
    const prey = preyOf(a, players);
    if (squaredGap(a, prey) <= squaredGap(b, prey)) Walker.separate(a, b);
    else Walker.separate(b, a);
  });
}
