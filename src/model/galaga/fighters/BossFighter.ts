import { distance, stepToward } from '../../core/geometry';
import type { Tier } from '../kinds';
import { Flight, type PathId } from '../paths/Flight';
import type { Ship } from '../ship/Ship';
import { DOWN, keepInside, nearestTo, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { BEAM, BOSS_POINTS_BY_ESCORTS } from '../tuning';
import { CapturedShip } from './CapturedShip';
import { Fighter } from './Fighter';
import type { FighterState } from './FighterState';

type Stalking = Extract<FighterState, { name: 'stalking' }>;

const DIVES: Record<Tier, readonly PathId[]> = {
  early: ['barrel'],
  middle: ['barrel', 'swoop'],
  late: ['barrel', 'corkscrew'],
};

const BEAM_TICKS = BEAM.openTicks + BEAM.holdTicks + BEAM.closeTicks;

/** Takes two hits, dives with escorts, and captures ships with a tractor beam. */
export class BossFighter extends Fighter {
  readonly kind = 'boss';
  /** How many it set out with. Shooting them first does not change its worth. */
  private escorts = 0;

  override get points(): number {
    return this.isFlying ? (BOSS_POINTS_BY_ESCORTS[this.escorts] ?? super.points) : super.points;
  }

  /** How far down to the ship's row its beam reaches, from 0 to 1. */
  get beamReach(): number {
    if (this.is('lifting')) return 1;
    if (!this.is('beaming')) return 0;
    return Math.min(1, this.stateTicks / BEAM.openTicks, (BEAM_TICKS - this.stateTicks) / BEAM.closeTicks);
  }

  launchWith(field: Surroundings, escorts: readonly Fighter[]): void {
    const course = this.planDive(field);
    this.launch(field, course);
    this.escorts = escorts.length;
    for (const escort of escorts) escort.dive(field, 'escorting', course);
  }

  launchToCapture(field: Surroundings, target: Ship): void {
    const pxPerTick = field.difficulty.divePxPerTick;
    const flight = new Flight({ path: 'stalk', side: sideOf(this), pxPerTick, drift: 0 });
    this.escorts = 0;
    this.enter({ name: 'stalking', flight, target, beamX: keepInside(target.x, BEAM.widthPx / 2) });
    field.emit({ type: 'diveStarted', position: this.position, kind: this.kind });
  }

  protected divePaths(tier: Tier): readonly PathId[] {
    return DIVES[tier];
  }

  protected override act(field: Surroundings): void {
    if (this.state.name === 'stalking') this.stalk(field, this.state);
    else if (this.is('beaming')) this.beam(field);
    else if (this.state.name === 'lifting') this.lift(field, this.state.ship);
    else super.act(field);
  }

  protected override explode(field: Surroundings, by: Ship): void {
    super.explode(field, by);
    if (this.state.name === 'lifting') {
      const { ship } = this.state;
      ship.enter({ name: 'falling' });
      field.emit({ type: 'shipReleased', position: ship.position }, ship);
    }
    const { captive } = field;
    if (captive?.captor === this) captive.loseCaptor(field, this, by);
  }

  private stalk(field: Surroundings, { flight, beamX, target }: Stalking): void {
    if (!flight.isFinished) {
      this.fly(flight);
    } else if (!target.is('flying')) {
      this.enter({ name: 'returning' });
    } else if (this.steerTo({ x: beamX, y: BEAM.bossY }, flight.course.pxPerTick)) {
      this.enter({ name: 'beaming' });
      field.emit({ type: 'beamOpened', position: this.position });
    }
  }

  private beam(field: Surroundings): void {
    this.face(DOWN);
    const ship = nearestTo(this, field.team.capturable);
    const isInBeam =
      ship !== undefined && this.beamReach === 1 && Math.abs(ship.x - this.x) <= BEAM.widthPx / 2;
    if (isInBeam && !field.isShipInvincible) {
      this.enter({ name: 'lifting', ship });
      ship.enter({ name: 'rising' });
      field.emit({ type: 'shipCaught', position: ship.position }, ship);
    } else if (this.stateTicks >= BEAM_TICKS) {
      this.enter({ name: 'returning' });
    }
  }

  private lift(field: Surroundings, ship: Ship): void {
    const hold = { x: this.x, y: this.y + BEAM.towGapPx };
    ship.moveTo(stepToward(ship, hold, BEAM.liftPxPerTick));
    if (distance(ship, hold) > 0) return;

    ship.lose('captured');
    if (ship.traits.hasDecoy === 0) ship.player.loseLife();
    field.addFighter(new CapturedShip(ship, this, BEAM.towGapPx));
    field.emit({ type: 'shipCaptured', position: hold }, ship);
    this.enter({ name: 'returning' });
  }
}
