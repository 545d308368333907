import type { Pilot } from '../core/GameRules';
import { clamp } from '../core/geometry';
import { leastBy } from '../core/leastBy';
import { Random } from '../core/Random';
import type { Seat } from '../core/seats';
import { Danger } from './autopilot/Danger';
import { isCrowded, isPartners, postOf } from './autopilot/manners';
import { endangersPlan, marksOn, wantsDualShip } from './autopilot/marks';
import type { Battlefield } from './Battlefield';
import type { GalagaInput } from './GalagaInput';
import type { GalagaWorld } from './GalagaWorld';
import type { Ship } from './ship/Ship';
import { CENTRE_X, keepInside } from './space';
import { AUTOPILOT, BEAM, BOMB, SHIP, SHIP_SPEED_PX_PER_TICK } from './tuning';

/** Plays as a good player does: it picks a place to be a few times a second, and is slow to turn back. */
export class Autopilot implements Pilot<GalagaWorld, GalagaInput> {
  /** Its own, for its slips: it must not use up the world's luck. */
  private readonly random: Random;
  private goalX = CENTRE_X;
  private aimErrorPx = 0;
  private ticksToGlance = 0;
  private lastDirection = 0;

  constructor(private readonly seat: Seat = 0) {
    this.random = new Random(seat);
  }

  decide({ field, ticks }: GalagaWorld): GalagaInput {
    const ship = field.team.shipOf(this.seat);
    const isGlancing = this.ticksToGlance-- === 0;
    if (isGlancing) this.glance(field, ship);

    const move = Math.round(8 * clamp((this.goalX - ship.x) / SHIP_SPEED_PX_PER_TICK, -1, 1)) / 8 + 0;
    if (move !== 0) this.lastDirection = Math.sign(move);
    const fire = ticks % AUTOPILOT.triggerTicks === 0 && this.hasShot(field, ship);
    return { move, fire, bomb: isGlancing && isWorthBombing(field, ship) };
  }

  private hasShot(field: Battlefield, ship: Ship): boolean {
    if (ship.is('rising') || endangersPlan(field, ship) || wantsCapture(field, ship)) return false;
    return marksOn(field).some(({ x, tolerancePx }) => Math.abs(x + this.aimErrorPx - ship.x) < tolerancePx);
  }

  private glance(field: Battlefield, ship: Ship): void {
    this.ticksToGlance = this.random.integer(...AUTOPILOT.glanceTicks);
    this.aimErrorPx = this.random.between(-AUTOPILOT.aimErrorPx, AUTOPILOT.aimErrorPx);
    this.goalX = ship.isSteerable ? this.chooseGoal(field, ship) : ship.home.x;
  }

  private chooseGoal(field: Battlefield, ship: Ship): number {
    const { x, isDual } = ship;
    const danger = new Danger(
      field,
      ship,
      1 + this.random.between(-AUTOPILOT.speedError, AUTOPILOT.speedError),
    );
    const wishX = wishedX(field, ship);
    const beamX = wantsCapture(field, ship) ? undefined : beamingX(field);
    const costOf = (goalX: number): number => {
      const isInBeam = beamX !== undefined && Math.abs(goalX - beamX) < BEAM.widthPx / 2 + AUTOPILOT.marginPx;
      const turnsBack = (goalX - x) * this.lastDirection < 0;
      return (
        AUTOPILOT.riskPx * (danger.ofFlyingTo(goalX) + (isInBeam ? 1 : 0)) +
        Math.abs(goalX - wishX) +
        (goalX === this.goalX ? 0 : AUTOPILOT.newGoalPx) +
        (isCrowded(field.team, ship, goalX) ? AUTOPILOT.crowdingPx : 0) +
        (turnsBack ? AUTOPILOT.turnBackPx : 0)
      );
    };
    const goals = [this.goalX, x, wishX, ...AUTOPILOT.dodgesPx.flatMap((px) => [x - px, x + px])];
    const reachable = goals.map((goalX) => keepInside(goalX, isDual ? SHIP.widthPx : SHIP.widthPx / 2));
    return leastBy(reachable, costOf) ?? x;
  }
}

/** Where it would be if nothing were in the way. */
function wishedX(field: Battlefield, ship: Ship): number {
  const { team, powerUps } = field;
  const postX = postOf(team, ship);
  const lure = wantsCapture(field, ship)
    ? beamingX(field)
    : powerUps.find(({ x, y }) => y > AUTOPILOT.fetchBelowY && !isPartners(team, ship, x))?.x;
  const mark = leastBy(
    marksOn(field),
    ({ x, appealPx }) =>
      Math.abs(x - ship.x) +
      Math.abs(x - postX) / 4 -
      appealPx +
      (isPartners(team, ship, x) ? AUTOPILOT.partnersMarkPx : 0),
  );
  const worthChasing = mark !== undefined && mark.appealPx > -AUTOPILOT.appealPx.hopeless;
  return lure ?? (worthChasing ? mark.x : postX + clamp(ship.x - postX, -AUTOPILOT.waitPx, AUTOPILOT.waitPx));
}

function beamingX({ fighters }: Battlefield): number | undefined {
  return fighters.find((fighter) => fighter.is('beaming'))?.x;
}

function wantsCapture(field: Battlefield, ship: Ship): boolean {
  return (
    wantsDualShip(field) &&
    field.fighters.some(
      (fighter) => fighter.is('stalking', 'beaming') && !isPartners(field.team, ship, fighter.x),
    )
  );
}

function isWorthBombing({ bombs, fighters, mothership }: Battlefield, ship: Ship): boolean {
  if (ship.bombsLeft === 0 || bombs.length > 0 || !ship.is('flying')) return false;
  const isOverhead = ({ x }: { x: number }): boolean => Math.abs(x - ship.x) < BOMB.blastRadiusPx;
  if (mothership !== null) return mothership.is('signalling') && isOverhead(mothership);
  const cluster = fighters.filter((fighter) => fighter.is('formation') && isOverhead(fighter));
  return cluster.length >= AUTOPILOT.bombCluster;
}
