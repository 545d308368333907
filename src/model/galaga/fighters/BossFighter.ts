import { distance, stepToward } from '../../core/geometry';
import type { Tier } from '../kinds';
import { Flight, type PathId } from '../paths/Flight';
import { DOWN, keepInside, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { BEAM, BOSS_POINTS_BY_ESCORTS } from '../tuning';
import { CapturedShip } from './CapturedShip';
import { Fighter } from './Fighter';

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

  launchToCapture(field: Surroundings): void {
    const pxPerTick = field.difficulty.divePxPerTick;
    const flight = new Flight({ path: 'stalk', side: sideOf(this), pxPerTick, drift: 0 });
    this.escorts = 0;
    this.enter({ name: 'stalking', flight, beamX: keepInside(field.ship.x, BEAM.widthPx / 2) });
    field.emit({ type: 'diveStarted', position: this.position, kind: this.kind });
  }

  protected divePaths(tier: Tier): readonly PathId[] {
    return DIVES[tier];
  }

  protected override act(field: Surroundings): void {
    if (this.state.name === 'stalking') this.stalk(field, this.state.flight, this.state.beamX);
    else if (this.is('beaming')) this.beam(field);
    else if (this.is('lifting')) this.lift(field);
    else super.act(field);
  }

  protected override explode(field: Surroundings): void {
    super.explode(field);
    if (this.is('lifting')) {
      field.ship.enter({ name: 'falling' });
      field.emit({ type: 'shipReleased', position: field.ship.position });
    }
    const { captive } = field;
    if (captive?.captor === this) captive.loseCaptor(field, this);
  }

  private stalk(field: Surroundings, flight: Flight, beamX: number): void {
    if (!flight.isFinished) {
      this.fly(flight);
    } else if (!field.ship.is('flying')) {
      this.enter({ name: 'returning' });
    } else if (this.steerTo({ x: beamX, y: BEAM.bossY }, flight.course.pxPerTick)) {
      this.enter({ name: 'beaming' });
      field.emit({ type: 'beamOpened', position: this.position });
    }
  }

  private beam(field: Surroundings): void {
    const { ship } = field;
    this.face(DOWN);
    const isInBeam = this.beamReach === 1 && Math.abs(ship.x - this.x) <= BEAM.widthPx / 2;
    if (isInBeam && ship.is('flying') && !field.isShipInvincible) {
      this.enter({ name: 'lifting' });
      ship.enter({ name: 'rising' });
      field.emit({ type: 'shipCaught', position: ship.position });
    } else if (this.stateTicks >= BEAM_TICKS) {
      this.enter({ name: 'returning' });
    }
  }

  private lift(field: Surroundings): void {
    const { ship } = field;
    const hold = { x: this.x, y: this.y + BEAM.towGapPx };
    ship.moveTo(stepToward(ship, hold, BEAM.liftPxPerTick));
    if (distance(ship, hold) > 0) return;

    ship.lose('captured');
    field.stats.loseLife();
    field.addFighter(new CapturedShip(this, BEAM.towGapPx));
    field.emit({ type: 'shipCaptured', position: hold });
    this.enter({ name: 'returning' });
  }
}
