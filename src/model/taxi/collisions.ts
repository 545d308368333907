import { CollisionDetector } from '../core/CollisionDetector';
import type { Actor } from './objects/Actor';
import { Car } from './objects/Car';
import { Person } from './objects/Person';
import type { Damager } from './objects/roles';
import type { Street } from './Street';

/** Settles every touch of this frame. With the `assisted` invincibility, passengers come to no harm either. */
export function resolveCollisions(street: Street, assisted: boolean): void {
  const { taxi, actors, stats } = street;
  const strike = (victim: Actor, damager: Damager): void => {
    const isPlayers = victim === taxi || victim === street.driver;
    const isShielded = isPlayers
      ? assisted || street.powers.invincibility.isRunning
      : assisted && victim instanceof Person;
    if (isShielded || victim.safety.isRunning) return;
    victim.takeHit(damager, street);
    if (isPlayers && damager.damage > 0) stats.countHitTaken();
    if (damager === taxi && victim.kind === 'enemy' && taxi.isRamming(victim)) stats.countEnemyRammed();
  };

  // Cars come first, so each pair with a car in it is met once.
  for (const [index, car] of actors.entries()) {
    if (!(car instanceof Car)) break;
    for (const other of CollisionDetector.allTouching(car, actors.slice(index + 1))) {
      if (!car.isSolid || !other.isSolid || (car === taxi && other instanceof Person)) continue;
      strike(car, other);
      strike(other, car);
    }
  }

  for (const fireball of street.fireballs) {
    const victim = CollisionDetector.allTouching(fireball, actors).find(
      (actor) => actor.isSolid && actor !== fireball.owner,
    );
    if (victim === undefined) continue;
    strike(victim, fireball);
    fireball.spend();
  }
}
