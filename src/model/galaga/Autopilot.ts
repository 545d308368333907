import type { Pilot } from '../core/GameRules';
import { clamp } from '../core/geometry';
import { leastBy } from '../core/leastBy';
import { Random } from '../core/Random';
import { Danger } from './autopilot/Danger';
import { endangersPlan, marksOn, wantsDualShip } from './autopilot/marks';
import type { Battlefield } from './Battlefield';
import type { GalagaInput } from './GalagaInput';
import type { GalagaWorld } from './GalagaWorld';
import { CENTRE_X, keepInside } from './space';
import { AUTOPILOT, BEAM, BOMB, SHIP, SHIP_SPEED_PX_PER_TICK } from './tuning';

/** Plays as a good player does: it picks a place to be a few times a second, and is slow to turn back. */
export class Autopilot implements Pilot<GalagaWorld, GalagaInput> {
  /** Its own, for its slips: it must not use up the world's luck. */
  private readonly random = new Random(0);
  private goalX = CENTRE_X;
  private aimErrorPx = 0;
  private ticksToGlance = 0;
  private lastDirection = 0;

  decide({ field, ticks }: GalagaWorld): GalagaInput {
    const { ship } = field;
    const isGlancing = this.ticksToGlance-- === 0;
    if (isGlancing) this.glance(field);

    const move = Math.round(8 * clamp((this.goalX - ship.x) / SHIP_SPEED_PX_PER_TICK, -1, 1)) / 8 + 0;
    if (move !== 0) this.lastDirection = Math.sign(move);
    const fire = ticks % AUTOPILOT.triggerTicks === 0 && this.hasShot(field);
    return { move, fire, bomb: isGlancing && isWorthBombing(field) };
  }

  private hasShot(field: Battlefield): boolean {
    const { ship } = field;
    if (ship.is('rising') || endangersPlan(field) || wantsCapture(field)) return false;
    return marksOn(field).some(({ x, tolerancePx }) => Math.abs(x + this.aimErrorPx - ship.x) < tolerancePx);
  }

  private glance(field: Battlefield): void {
    this.ticksToGlance = this.random.integer(...AUTOPILOT.glanceTicks);
    this.aimErrorPx = this.random.between(-AUTOPILOT.aimErrorPx, AUTOPILOT.aimErrorPx);
    this.goalX = field.ship.isSteerable ? this.chooseGoal(field) : CENTRE_X;
  }

  private chooseGoal(field: Battlefield): number {
    const { x, isDual } = field.ship;
    const danger = new Danger(field, 1 + this.random.between(-AUTOPILOT.speedError, AUTOPILOT.speedError));
    const wishX = wishedX(field);
    const beamX = wantsCapture(field) ? undefined : beamingX(field);
    const costOf = (goalX: number): number => {
      const isInBeam = beamX !== undefined && Math.abs(goalX - beamX) < BEAM.widthPx / 2 + AUTOPILOT.marginPx;
      const turnsBack = (goalX - x) * this.lastDirection < 0;
      return (
        AUTOPILOT.riskPx * (danger.ofFlyingTo(goalX) + (isInBeam ? 1 : 0)) +
        Math.abs(goalX - wishX) +
        (goalX === this.goalX ? 0 : AUTOPILOT.newGoalPx) +
        (turnsBack ? AUTOPILOT.turnBackPx : 0)
      );
    };
    const goals = [this.goalX, x, wishX, ...AUTOPILOT.dodgesPx.flatMap((px) => [x - px, x + px])];
    const reachable = goals.map((goalX) => keepInside(goalX, isDual ? SHIP.widthPx : SHIP.widthPx / 2));
    return leastBy(reachable, costOf) ?? x;
  }
}

/** Where it would be if nothing were in the way. */
function wishedX(field: Battlefield): number {
  const { ship, powerUps } = field;
  const lure = wantsCapture(field) ? beamingX(field) : powerUps.find(({ y }) => y > AUTOPILOT.fetchBelowY)?.x;
  const mark = leastBy(
    marksOn(field),
    ({ x, appealPx }) => Math.abs(x - ship.x) + Math.abs(x - CENTRE_X) / 4 - appealPx,
  );
  const worthChasing = mark !== undefined && mark.appealPx > -AUTOPILOT.appealPx.hopeless;
  return (
    lure ?? (worthChasing ? mark.x : CENTRE_X + clamp(ship.x - CENTRE_X, -AUTOPILOT.waitPx, AUTOPILOT.waitPx))
  );
}

function beamingX({ fighters }: Battlefield): number | undefined {
  return fighters.find((fighter) => fighter.is('beaming'))?.x;
}

function wantsCapture(field: Battlefield): boolean {
  return wantsDualShip(field) && field.fighters.some((fighter) => fighter.is('stalking', 'beaming'));
}

function isWorthBombing({ ship, bombs, fighters, mothership }: Battlefield): boolean {
  if (ship.bombsLeft === 0 || bombs.length > 0 || !ship.is('flying')) return false;
  const isOverhead = ({ x }: { x: number }): boolean => Math.abs(x - ship.x) < BOMB.blastRadiusPx;
  if (mothership !== null) return mothership.is('signalling') && isOverhead(mothership);
  const cluster = fighters.filter((fighter) => fighter.is('formation') && isOverhead(fighter));
  return cluster.length >= AUTOPILOT.bombCluster;
}
