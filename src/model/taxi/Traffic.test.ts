import { expect, test } from 'vitest';
import { distance } from '../core/geometry';
import { addCar, addFireball, busyRoad, IDLE, play, quietRoad, UP } from './testing/play';

/** Each car as it was on the frame that it appeared, with the road cleared again after it. */
function carsOver(frames: number, world = busyRoad('TAXI,500,600')) {
  return Array.from({ length: frames }, () => {
    world.traffic.update(world.street, 1);
    return world.street.cars.splice(0);
  }).flat();
}

test('each frame an other car appears with odds 5 in 1,000, and an enemy car 2 in 1,000', () => {
  const cars = carsOver(300_000);
  const perThousand = (kind) => cars.filter((car) => car.kind === kind).length / 300;
  expect(perThousand('car')).toBeCloseTo(5, 0);
  expect(perThousand('enemy')).toBeCloseTo(2, 0);
});

test('cars appear in the three lanes, just off the top or the bottom, in two looks, at speeds 2 to 5', () => {
  const cars = carsOver(20_000);
  const seen = (field) => new Set(cars.map((car) => car[field]));
  expect(seen('x')).toEqual(new Set([360, 480, 620]));
  expect(seen('y')).toEqual(new Set([-50, 818]));
  expect(seen('look')).toEqual(new Set(['saloon', 'van', 'enemy']));
  expect(seen('pxPerFrame')).toEqual(new Set([2, 3, 4, 5]));
});

test('a car drives up the road at its speed', () => {
  const world = quietRoad('TAXI,500,600');
  const car = addCar(world, 360, 500, 3);
  play(world, 20);
  expect(car.position).toEqual({ x: 360, y: 440 });
});

test('each enemy car fires with odds 3 in 1,000 a frame', () => {
  const world = quietRoad('TAXI,500,600');
  const enemy = addCar(world, 360, 500, 0, 'enemy');
  for (let frame = 0; frame < 200_000; frame++) enemy.update(world.street);
  expect(world.street.fireballs.length / 200).toBeCloseTo(3, 0);
});

test('what is far off screen is removed', () => {
  const world = quietRoad('TAXI,550,600 COIN,360,500 PASSENGER,280,500,3,280,700,0');
  addCar(world, 360, 300, 2);
  addFireball(world, 620, 500);
  play(world, 600, UP);
  const { cars, fireballs, pickups, passengers } = world.street;
  expect([...cars, ...fireballs, ...pickups, ...passengers]).toEqual([]);
});

test('traffic never appears on top of something', () => {
  const world = busyRoad('TAXI,500,600 COIN,360,-60 PASSENGER,620,800,3,280,700,0');
  const things = [...world.street.pickups, ...world.street.passengers];
  const gaps = carsOver(20_000, world).flatMap((car) => things.map((thing) => distance(car, thing)));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(100);
});

test('a car from behind is announced over a second before it appears', () => {
  const world = busyRoad('TAXI,480,600');
  while (!world.step(IDLE).some(({ type }) => type === 'carAnnounced'));
  const isBehind = () => world.street.cars.some(({ x, y }) => x === 480 && y > 768);
  play(world, 140);
  expect(isBehind()).toBe(false);
  play(world, 12);
  expect(isBehind()).toBe(true);
});

test('overtaking a car by a hair is a close shave, once', () => {
  const world = quietRoad('TAXI,550,600');
  for (const x of [360, 480]) addCar(world, x, 400, 2);
  play(world, 200, UP);
  expect(world.street.stats.closeShaves).toBe(1);
});
