import type { Sprite } from '../../core/Sprite';
import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import { isOffScreen } from '../space';
import { AUTOPILOT, GUN, SHIP } from '../tuning';

/** Something to shoot at. */
interface Mark {
  /** Where to fire from now, to hit it. */
  readonly x: number;
  /** How far off that a shot is still worth taking. */
  readonly tolerancePx: number;
  /** How much further it is worth flying for. */
  readonly appealPx: number;
}

export function marksOn(field: Battlefield): Mark[] {
  const { fighters, enemyShots, mothership, captive } = field;
  const { appealPx, aimTolerancePx } = AUTOPILOT;
  // A captor is left until it dives, when shooting it frees the ship.
  const isSpared = (fighter: Fighter): boolean =>
    fighter === captive || (fighter === captive?.captor && !fighter.isFlying);

  const marks = [
    ...fighters
      .filter((fighter) => !isSpared(fighter) && !isOffScreen(fighter) && fighter.y < AUTOPILOT.lowestMarkY)
      .map((fighter) => markOn(fighter, aimTolerancePx, appealOf(fighter, field))),
    ...enemyShots
      .filter((shot) => shot.canBeShot)
      .map((shot) => markOn(shot, aimTolerancePx, appealPx.threat)),
  ];
  if (mothership === null || mothership.is('arriving', 'dying')) return marks;

  const weakPoints = mothership.parts.filter((part) => part.isAlive && !part.growsBack);
  marks.push(...weakPoints.map((part) => markOn(part, aimTolerancePx, appealPx.prize)));
  if (weakPoints.length === 0 || !mothership.isArmoured)
    marks.push(markOn(mothership, 3 * aimTolerancePx, 0));
  return marks;
}

/** Whether a shot from here might kill the captive. */
export function endangersCaptive({ captive, ship }: Battlefield): boolean {
  if (captive === undefined || captive.captor?.isFlying === true) return false;
  return Math.abs(interceptX(captive) - ship.x) < SHIP.widthPx;
}

function appealOf(fighter: Fighter, { captive }: Battlefield): number {
  const { appealPx } = AUTOPILOT;
  if (fighter === captive?.captor || fighter.cargo !== null) return appealPx.prize;
  // Chasing what is flying across is hopeless, and looks it.
  return -appealPx.perSidewaysSpeed * Math.abs(fighter.x - fighter.previousX);
}

function markOn(sprite: Sprite, tolerancePx: number, appealPx: number): Mark {
  return { x: interceptX(sprite), tolerancePx, appealPx };
}

function interceptX({ x, y, previousX, previousY }: Sprite): number {
  const ticks = (SHIP.y - y) / Math.max(1, GUN.shotPxPerTick + y - previousY);
  return x + (x - previousX) * ticks * AUTOPILOT.leadFactor;
}
