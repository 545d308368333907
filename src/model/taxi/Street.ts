import { withoutGone } from '../core/Entity';
import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Camera } from './Camera';
import { FrameTimer } from './FrameTimer';
import type { PowerKind } from './kinds';
import type { Actor } from './objects/Actor';
import { Coin } from './objects/Coin';
import { Driver } from './objects/Driver';
import type { Effect } from './objects/Effect';
import type { Fireball } from './objects/Fireball';
import type { GameObject } from './objects/GameObject';
import { Invincibility } from './objects/Invincibility';
import { Passenger } from './objects/Passenger';
import type { Pickup } from './objects/Pickup';
import { Taxi } from './objects/Taxi';
import type { TrafficCar } from './objects/TrafficCar';
import type { Route, Placement } from './routes/Route';
import { Stats } from './Stats';
import type { Surroundings } from './Surroundings';
import type { TaxiEvent } from './TaxiEvent';
import { Weather } from './Weather';

/** Everything that is in play: all that is on the screen, or near it. */
export class Street implements Surroundings {
  readonly random: Random;
  readonly camera: Camera;
  readonly weather: Weather;
  readonly events = new EventQueue<TaxiEvent>();
  readonly stats = new Stats();
  /** The powers belong to no one vehicle, so they carry over to a new taxi. */
  readonly powers: Readonly<Record<PowerKind, FrameTimer>> = {
    coin: new FrameTimer(),
    invincibility: new FrameTimer(),
  };
  readonly driver: Driver;
  taxi: Taxi;
  wreckedTaxis: Taxi[] = [];
  cars: TrafficCar[] = [];
  fireballs: Fireball[] = [];
  passengers: Passenger[] = [];
  pickups: Pickup[] = [];
  effects: Effect[] = [];

  constructor(seed: number, route: Route) {
    this.random = new Random(seed);
    this.camera = new Camera(route.taxi);
    this.weather = new Weather(route);
    this.taxi = new Taxi(route.taxi);
    this.driver = new Driver(route.driver, this.taxi);
  }

  get player(): Taxi | Driver {
    return this.driver.state === 'walking' ? this.driver : this.taxi;
  }

  get isTaxiStanding(): boolean {
    return this.driver.state === 'driving' && this.taxi.isStopped;
  }

  /** All that can be hit, cars first. */
  get actors(): Actor[] {
    return [this.taxi, ...this.cars, this.driver, ...this.passengers].filter((actor) => actor.isSolid);
  }

  beginTick(): void {
    this.camera.beginTick();
    for (const thing of [this.taxi, this.driver, ...this.others]) thing.beginTick();
  }

  /** Gives a frame to everything that the player does not move. */
  updateOthers(): void {
    for (const thing of this.others) thing.update(this);
  }

  removeGone(): void {
    for (const thing of [...this.wreckedTaxis, ...this.others]) thing.leaveIfOutOfPlay(this.camera);
    this.wreckedTaxis = withoutGone(this.wreckedTaxis);
    this.cars = withoutGone(this.cars);
    this.fireballs = withoutGone(this.fireballs);
    this.passengers = withoutGone(this.passengers);
    this.pickups = withoutGone(this.pickups);
    this.effects = withoutGone(this.effects);
  }

  /** Sets out something from the route. */
  place(placement: Placement): void {
    if (placement.kind === 'passenger') this.passengers.push(new Passenger(placement));
    else this.pickups.push(placement.kind === 'coin' ? new Coin(placement) : new Invincibility(placement));
  }

  addCar(car: TrafficCar): void {
    this.cars.push(car);
  }

  addFireball(fireball: Fireball): void {
    this.fireballs.push(fireball);
  }

  addEffect(effect: Effect): void {
    this.effects.push(effect);
  }

  addWreck(taxi: Taxi): void {
    this.wreckedTaxis.push(taxi);
    this.stats.countTaxiLost();
  }

  setTaxi(taxi: Taxi): void {
    this.taxi = taxi;
  }

  startPower(kind: PowerKind, frames: number): void {
    this.powers[kind].restart(frames);
  }

  emit(event: TaxiEvent): void {
    this.events.emit(event);
  }

  private get others(): GameObject[] {
    return [...this.cars, ...this.fireballs, ...this.passengers, ...this.pickups, ...this.effects];
  }
}
