import { CollisionDetector, type Body } from '../../core/CollisionDetector';
import type { Battlefield } from '../Battlefield';
import type { Ship } from './Ship';

/** Settles whatever touches the ship. It takes one hit a tick at most. */
export function strikeShip(field: Battlefield, ship: Ship): void {
  if (!ship.is('flying') || ship.graceTicksLeft > 0 || field.isShipInvincible) return;

  const struckHull = ship.hulls.find((hull) => collide(field, ship, hull));
  if (struckHull !== undefined) ship.takeHit(field, struckHull);
}

/** Gives the other party its share of a collision, and says whether there was one. */
function collide(field: Battlefield, ship: Ship, hull: Body): boolean {
  const [fighter] = field.fightersTouching(hull);
  if (fighter !== undefined) {
    fighter.takeHit(field, 1, ship);
    return true;
  }
  const shot = CollisionDetector.firstTouching(hull, field.liveEnemyShots);
  if (shot !== undefined) {
    shot.spend();
    return true;
  }
  return field.mothership?.hurts(hull) === true || field.hazard?.hurts(hull) === true;
}
