import { Random } from '../core/Random';
import { Camera } from './Camera';
import { FrameTimer } from './FrameTimer';
import type { PowerKind } from './kinds';
import type { Actor } from './objects/Actor';
import { Driver } from './objects/Driver';
import type { Effect } from './objects/Effect';
import type { Fireball } from './objects/Fireball';
import type { GameObject } from './objects/GameObject';
import type { Passenger } from './objects/Passenger';
import type { Pickup } from './objects/Pickup';
import { Taxi } from './objects/Taxi';
import type { TrafficCar } from './objects/TrafficCar';
import type { Route } from './routes/Route';
import { Stats } from './Stats';
import type { TaxiEvent } from './TaxiEvent';
import { Weather } from './Weather';

/** Everything on or near the screen. Each object is handed this to look around and to act. */
export class Street {
  readonly random: Random;
  readonly camera: Camera;
  readonly weather: Weather;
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
  private readonly events: TaxiEvent[] = [];

  constructor(seed: number, route: Route) {
    this.random = new Random(seed);
    this.camera = new Camera(route.taxi);
    this.weather = new Weather(route);
    this.taxi = new Taxi(route.taxi);
    this.driver = new Driver(route.driver, this.taxi);
  }

  /** What the player moves just now. */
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
  advanceOthers(): void {
    for (const thing of this.others) thing.advance(this);
  }

  /** Forgets what is used up or far off screen. */
  tidy(): void {
    const { camera } = this;
    const stays = (thing: GameObject): boolean => !thing.isGone(camera);
    this.wreckedTaxis = this.wreckedTaxis.filter(stays);
    this.cars = this.cars.filter(stays);
    this.fireballs = this.fireballs.filter(stays);
    this.passengers = this.passengers.filter(stays);
    this.pickups = this.pickups.filter(stays);
    this.effects = this.effects.filter(stays);
  }

  emit(event: TaxiEvent): void {
    this.events.push(event);
  }

  takeEvents(): TaxiEvent[] {
    return this.events.splice(0);
  }

  private get others(): GameObject[] {
    return [...this.cars, ...this.fireballs, ...this.passengers, ...this.pickups, ...this.effects];
  }
}
