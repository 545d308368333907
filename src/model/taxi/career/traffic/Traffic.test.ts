// `career.sweep.ts` makes the same checks of fairness on many seeds.
import { expect, test } from 'vitest';
import { addVehicle, atFullSpeed, COAST, emptyRoad, ofType, play, playUntil } from '../testing/drive';
import { isFair, linesEvery, ticksUntilHit, watchTraffic } from '../testing/fairness';
import { hasWayThrough } from '../testing/wayThrough';
import { ROAD, TRAFFIC } from '../tuning';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7];

test.each(NUMBERS)('on night %i a cab that holds any one line is hit within half a minute', (number) => {
  expect(Math.max(...linesEvery(24).map((x) => ticksUntilHit(number, x, 1)))).toBeLessThan(1800);
});

test.each(NUMBERS)('on night %i nothing appears near the cab, and there is a way through', (number) => {
  expect(watchTraffic(number, 1, 'novice', 700)).toSatisfy(isFair);
});

test('four abreast would be seen to shut the road, and they draw apart', () => {
  const world = emptyRoad();
  for (const [lane, x] of ROAD.lanesX.entries())
    Object.assign(addVehicle(world, 0, 'saloon', 1, 100 + lane), { x, lane, nextLane: lane, speed: 1 });
  expect(hasWayThrough(world.night, 'anyLine')).toBe(false);
  const { cab, traffic } = world.night;
  for (let tick = 0; tick < 240; tick++) {
    cab.y = cab.furthestY = Math.max(...traffic.obstacles.map(({ y }) => y)) + 60;
    world.step(COAST);
  }
  expect(hasWayThrough(world.night, 'anyLine')).toBe(true);
});

test('a driver signals before changing lane', () => {
  const world = emptyRoad([], { restlessTicks: 8 });
  const car = addVehicle(world, 25, 'saloon', 1, 150);
  playUntil(world, () => car.signal !== 0, COAST);
  const { x } = car;
  play(world, TRAFFIC.signalTicks - 1);
  expect(car.x).toBe(x);
  play(world, 10);
  expect(Math.sign(car.x - x)).toBe(car.signal);
});

test('nobody pulls out on a cab that is about to pass', () => {
  const world = atFullSpeed(emptyRoad());
  const car = Object.assign(addVehicle(world, 25), { nextLane: 2 });
  playUntil(world, () => car.isSpent);
  expect(world.stats.crashes).toBe(0);
  playUntil(world, () => car.drift > 0);
});

test('a bike does not draw level with a cab in its lane', () => {
  const world = emptyRoad();
  world.night.cab.x = ROAD.lanesX[1] + 8;
  const bike = addVehicle(world, 6, 'bike', 1, -150);
  playUntil(world, () => bike.speed === 0, COAST);
  expect(bike.y).toBeGreaterThan(world.night.cab.y + 26);
});

test('traffic stops behind a standing cab, and sounds its horn', () => {
  const world = emptyRoad();
  const car = addVehicle(world, -23, 'lorry', 1, -150);
  const events = playUntil(world, () => car.speed === 0, COAST);
  expect([ofType(events, 'honked').length, world.stats.crashes]).toEqual([1, 0]);
});
