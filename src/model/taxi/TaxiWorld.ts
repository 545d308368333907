import type { Json } from '../core/Json';
import type { Outcome, RunSummary, World } from '../core/World';
import { Clock } from './Clock';
import { resolveCollisions } from './collisions';
import type { Medal } from './kinds';
import { changeLanes } from './laneChanges';
import { Meter } from './Meter';
import { rulesOfMode, type ModeRules } from './modes';
import { moneyOf } from './money';
import { replaceTaxi } from './replaceTaxi';
import { modeOnRoute } from './routes/modeOnRoute';
import type { Route } from './routes/Route';
import { SNAPSHOT_CLASSES } from './snapshotClasses';
import { SnapshotCodec } from '../core/SnapshotCodec';
import { Street } from './Street';
import { summarise, type Ending } from './summarise';
import type { TaxiEvent } from './TaxiEvent';
import type { TaxiInput } from './TaxiInput';
import { noteCloseShaves, Traffic } from './Traffic';
import { CAMERA, FRAMES_PER_TICK } from './tuning';

/** One run of Night Taxi. It keeps the order of a frame, and says when the run is over. */
export class TaxiWorld implements World<TaxiInput, TaxiEvent> {
  readonly level = 1;
  readonly mode: ModeRules;
  readonly street: Street;
  readonly clock: Clock;
  readonly meter = new Meter();
  readonly traffic = new Traffic();
  ending: Ending | null = null;
  /** The route is set out only as the taxi nears it, so its length costs nothing. */
  private placementsMade = 0;

  constructor(
    seed: number,
    mode: string,
    readonly route: Route,
    rulesVersion?: number,
  ) {
    this.mode = modeOnRoute(rulesOfMode(mode, rulesVersion), route);
    this.street = new Street(seed, route);
    this.clock = new Clock(this.mode.startFrames);
    this.setOutRoute();
  }

  static restore(snapshot: Json, route: Route): TaxiWorld {
    return codec.decode(snapshot, TaxiWorld, { route });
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
    const { goldSeconds, terms } = this.route;
    if (secondsLeft >= goldSeconds) return 'gold';
    return secondsLeft >= (terms.silverSeconds ?? goldSeconds / 2) ? 'silver' : 'bronze';
  }

  get medal(): Medal | null {
    return this.outcome === 'won' ? this.medalInReach : null;
  }

  get summary(): RunSummary {
    return summarise(this);
  }

  step(input: TaxiInput): readonly TaxiEvent[] {
    if (this.ending !== null) return [];
    this.street.beginTick();
    this.ending = input.endRun === true ? 'ended' : this.play(input);
    if (this.ending !== null) this.street.emit({ type: 'shiftEnded', ending: this.ending });
    return this.street.events.takeAll();
  }

  snapshot(): Json {
    return codec.encode(this, { route: this.route });
  }

  private play(input: TaxiInput): Ending | null {
    let ending: Ending | null = null;
    for (let frame = 0; frame < FRAMES_PER_TICK && ending === null; frame++) {
      this.playFrame(input);
      ending = this.endingNow();
    }
    noteCloseShaves(this.street);
    return ending;
  }

  private playFrame(input: TaxiInput): void {
    const { street, clock, mode } = this;
    street.weather.update(street, clock.frame);
    street.powers.coin.advance();
    street.powers.invincibility.advance();

    street.taxi.obey(input, street);
    street.driver.obey(input, street);
    this.setOutRoute();
    street.updateOthers();
    this.traffic.update(street, this.trafficDensity);
    if (mode.trafficChangesLanes) changeLanes(street);

    resolveCollisions(street, input.invincible === true);
    if (street.taxi.health === 0) replaceTaxi(street);

    const faresBefore = street.stats.fares;
    this.meter.update(street, mode.paysAtKerbOnly);
    if (mode.faresAddTime && street.stats.fares > faresBefore) clock.addBonus(street);
    street.removeGone();
    clock.update(street);
  }

  /** How many times the usual traffic there is now. */
  private get trafficDensity(): number {
    const { trafficPercent = 100 } = this.route.terms;
    return (trafficPercent / 100) * (1 + this.clock.frame / (this.mode.thickeningFrames ?? Infinity));
  }

  private setOutRoute(): void {
    const { street, route } = this;
    const horizon = street.camera.top - CAMERA.markerPx;
    let next = route.placement(this.placementsMade);
    while (next !== undefined && next.y >= horizon) {
      street.place(next);
      next = route.placement(++this.placementsMade);
    }
  }

  /** A fare that meets the target wins, whatever else happens in that frame. */
  private endingNow(): Ending | null {
    const { driver, passengers, taxi, camera } = this.street;
    if (this.meter.cents >= (this.mode.targetCents ?? Infinity)) return 'targetMet';
    if (driver.health === 0) return 'driverDied';
    if (passengers.some(({ health }) => health === 0)) return 'passengerDied';
    if (driver.state === 'walking' && taxi.y > camera.bottom) return 'taxiLeftBehind';
    return this.clock.remaining.isRunning ? null : 'timeUp';
  }
}

const codec = new SnapshotCodec({ ...SNAPSHOT_CLASSES, TaxiWorld });
