import type { Sprite } from '../../core/Sprite';
import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import type { Ship } from '../ship/Ship';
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
  const { fighters, enemyShots, mothership } = field;
  const { appealPx, aimTolerancePx } = AUTOPILOT;

  const marks = [
    ...fighters
      .filter(
        (fighter) => !isSpared(fighter, field) && !isOffScreen(fighter) && fighter.y < AUTOPILOT.lowestMarkY,
      )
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

/** Whether a shot from here might kill what it wants alive. A diving captor is worth the risk. */
export function endangersPlan(field: Battlefield, ship: Ship): boolean {
  const { fighters, captive } = field;
  if (captive?.captor?.isFlying === true) return false;
  return fighters.some(
    (fighter) =>
      isSpared(fighter, field) &&
      !fighter.is('entering') &&
      Math.abs(interceptX(fighter) - ship.x) < SHIP.widthPx,
  );
}

/** With ships to spare on the first stage, it gives one up to win a dual ship. */
export function wantsDualShip({ team, difficulty }: Battlefield): boolean {
  return (
    difficulty.stage === 1 && team.ships.every(({ isDual, player }) => !isDual && player.lives >= SHIP.lives)
  );
}

/** One boss is left to lower its beam, and a captor until it dives, when shooting it frees the ship. */
function isSpared(fighter: Fighter, field: Battlefield): boolean {
  const { captive } = field;
  if (captive === undefined)
    return wantsDualShip(field) && fighter === field.fighters.find(({ kind }) => kind === 'boss');
  return fighter === captive || (fighter === captive.captor && !fighter.isFlying);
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
