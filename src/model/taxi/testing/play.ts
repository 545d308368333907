import { Random } from '../../core/Random';
import { EnemyCar } from '../objects/EnemyCar';
import { EnvironmentCar } from '../objects/EnvironmentCar';
import { Fireball } from '../objects/Fireball';
import { FixedRoute } from '../routes/FixedRoute';
import { readObjects } from '../routes/readObjects';
import { readWeather } from '../routes/readWeather';
import type { TaxiEvent } from '../TaxiEvent';
import type { TaxiInput } from '../TaxiInput';
import { TaxiWorld } from '../TaxiWorld';

export const IDLE = { x: 0, y: 0 };
export const UP = { x: 0, y: -1 };
export const DOWN = { x: 0, y: 1 };
export const LEFT = { x: -1, y: 0 };
export const RIGHT = { x: 1, y: 0 };

/** The taxi at the left kerb, beside a passenger who wants to go 700 up it. The flag will be at (280, -100). */
export const AT_KERB = 'TAXI,332,600 PASSENGER,280,600,3,280,700,0';

/** A world from the rows of its two files, with spaces between rows. */
export function busyRoad(objects: string, weather = '', seed = 1, mode = 'shift') {
  const file = (rows: string) => ({ name: 'test.csv', text: rows.replaceAll(' ', '\n') });
  const layout = { ...readObjects(file(objects), []).road, showers: readWeather(file(weather), []).showers };
  return new TaxiWorld(
    seed,
    mode,
    new FixedRoute({ id: null, scenery: 'downtown', goldSeconds: 30 }, layout),
  );
}

/** The same, with no cars but those that the test puts there. */
export function quietRoad(...setup: Parameters<typeof busyRoad>) {
  const world = busyRoad(...setup);
  world.traffic.update = () => {};
  return world;
}

/** Frames come in pairs. */
export function play(world: TaxiWorld, frames: number, input: TaxiInput = IDLE) {
  const events: TaxiEvent[] = [];
  for (let frame = 0; frame < frames; frame += 2) events.push(...world.step(input));
  return events;
}

export function playUntil(world: TaxiWorld, isDone: () => boolean, input: TaxiInput = IDLE) {
  while (!isDone()) {
    if (world.outcome !== 'playing') throw new Error(`The run ended first: ${world.ending}.`);
    world.step(input);
  }
}

export function pickUp(world: TaxiWorld) {
  playUntil(world, () => world.meter.currentTrip !== null);
}

/** Drives this far, and stops. */
export function drive(world: TaxiWorld, px: number) {
  return [...play(world, px / 5, UP), ...play(world, 2)];
}

export function walkToTaxi(world: TaxiWorld) {
  const { street } = world;
  while (street.driver.state !== 'driving' && world.outcome === 'playing') {
    world.step({
      x: Math.sign(street.taxi.x - street.driver.x),
      y: Math.sign(street.taxi.y - street.driver.y),
    });
  }
}

export function addCar(
  world: TaxiWorld,
  x: number,
  y: number,
  pxPerFrame = 0,
  kind: 'car' | 'enemy' = 'car',
) {
  const car = new (kind === 'car' ? EnvironmentCar : EnemyCar)({ x, y }, new Random(1));
  car.pxPerFrame = pxPerFrame;
  world.street.cars.push(car);
  return car;
}

export function addFireball(world: TaxiWorld, x: number, y: number) {
  const fireball = new Fireball({ x, y }, new EnemyCar({ x: 0, y: 0 }, new Random(1)));
  world.street.fireballs.push(fireball);
  return fireball;
}

/** Two cars run into the standing taxi from behind, the second once it is no longer safe. */
export function wreckTaxi(world: TaxiWorld) {
  const { taxi } = world.street;
  while (taxi.health > 0) {
    playUntil(world, () => !taxi.safety.isRunning);
    addCar(world, taxi.x, taxi.y + 60);
    play(world, 2);
  }
  return taxi;
}
