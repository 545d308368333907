import type { Json } from '../core/Json';
import type { Outcome, RunSummary, World } from '../core/World';
import { Clock } from './Clock';
import { resolveCollisions } from './collisions';
import type { Ending, Medal } from './kinds';
import { Meter } from './Meter';
import { moneyOf } from './money';
import { Coin } from './objects/Coin';
import { Invincibility } from './objects/Invincibility';
import { Passenger } from './objects/Passenger';
import { replaceTaxi } from './replaceTaxi';
import type { Route } from './routes/Route';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { Street } from './Street';
import { summarise } from './summarise';
import type { TaxiEvent } from './TaxiEvent';
import type { TaxiInput } from './TaxiInput';
import { noteCloseShaves, Traffic } from './Traffic';
import { CAMERA, FRAMES_PER_TICK, OVERTIME, SHIFT } from './tuning';

/** One run of Night Taxi. It keeps the order of a frame, and says when the run is over. */
export class TaxiWorld implements World<TaxiInput, TaxiEvent> {
  readonly level = 1;
  readonly street: Street;
  readonly clock: Clock;
  readonly meter = new Meter();
  readonly traffic = new Traffic();
  ending: Ending | null = null;
  /** The route is set out only as the taxi nears it, so its length costs nothing. */
  private placementsMade = 0;

  constructor(
    seed: number,
    readonly mode: 'shift' | 'overtime',
    readonly route: Route,
  ) {
    this.street = new Street(seed, route);
    this.clock = new Clock(mode === 'shift' ? SHIFT.frames : OVERTIME.startFrames);
    this.setOutRoute();
  }

  static restore(snapshot: Json, route: Route): TaxiWorld {
    return CODEC.decode(snapshot, TaxiWorld, { route });
  }

  get score(): number {
    return moneyOf(this.meter.cents);
  }

  get outcome(): Outcome {
    if (this.ending === null) return 'playing';
    return this.ending === 'targetMet' ? 'won' : 'lost';
  }

  /** What a win with this much time left earns. */
  get medalInReach(): Medal {
    const { secondsLeft } = this.clock;
    if (secondsLeft >= this.route.goldSeconds) return 'gold';
    return secondsLeft >= this.route.goldSeconds / 2 ? 'silver' : 'bronze';
  }

  get medal(): Medal | null {
    return this.outcome === 'won' ? this.medalInReach : null;
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: TaxiInput): readonly TaxiEvent[] {
    if (this.ending !== null) return [];
    const { street } = this;
    street.beginTick();
    this.ending = input.endRun === true ? 'ended' : this.playFrames(input);
    noteCloseShaves(street);
    if (this.ending !== null) street.emit({ type: 'shiftEnded', ending: this.ending });
    return street.takeEvents();
  }

  snapshot(): Json {
    return CODEC.encode(this, { route: this.route });
  }

  private playFrames(input: TaxiInput): Ending | null {
    for (let frame = 0; frame < FRAMES_PER_TICK; frame++) {
      this.playFrame(input);
      const ending = this.endingNow();
      if (ending !== null) return ending;
    }
    return null;
  }

  private playFrame(input: TaxiInput): void {
    const { street, clock } = this;
    const isOvertime = this.mode === 'overtime';
    street.weather.advance(street, clock.frame);
    street.powers.coin.advance();
    street.powers.invincibility.advance();

    street.taxi.obey(input, street);
    street.driver.obey(input, street);
    this.setOutRoute();
    street.advanceOthers();
    this.traffic.advance(street, isOvertime ? 1 + clock.frame / OVERTIME.thickeningFrames : 1);

    resolveCollisions(street, input.invincible === true);
    if (street.taxi.health === 0) replaceTaxi(street);

    const faresBefore = street.stats.fares;
    this.meter.advance(street);
    if (isOvertime && street.stats.fares > faresBefore) clock.addBonus(street);
    street.tidy();
    clock.advance(street);
  }

  private setOutRoute(): void {
    const { street, route } = this;
    const horizon = street.camera.top - CAMERA.markerPx;
    let next = route.placement(this.placementsMade);
    while (next !== undefined && next.y >= horizon) {
      if (next.kind === 'passenger') street.passengers.push(new Passenger(next));
      else street.pickups.push(next.kind === 'coin' ? new Coin(next) : new Invincibility(next));
      next = route.placement(++this.placementsMade);
    }
  }

  /** A fare that meets the target wins, whatever else happens in that frame. */
  private endingNow(): Ending | null {
    const { driver, passengers, taxi, camera } = this.street;
    if (this.mode === 'shift' && this.meter.cents >= SHIFT.targetCents) return 'targetMet';
    if (driver.health === 0) return 'driverDied';
    if (passengers.some(({ health }) => health === 0)) return 'passengerDied';
    if (driver.state === 'walking' && taxi.y > camera.bottom) return 'taxiLeftBehind';
    return this.clock.remaining.isRunning ? null : 'timeUp';
  }
}

const CODEC = new SnapshotCodec({ ...SNAPSHOT_CLASSES, TaxiWorld });
