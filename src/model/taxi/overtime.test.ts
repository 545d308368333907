import { expect, test } from 'vitest';
import { addCar, AT_KERB, drive, LEFT, pickUp, play, playUntil, quietRoad, RIGHT } from './testing/play';
import { isHitInOvertime } from './testing/routes';

test.each([332, 420, 480, 550, 648])('a taxi that holds x = %i is hit', (x) => {
  expect(isHitInOvertime(x, 2)).toBe(true);
});

test('under the first version of its rules, x = 550 is still safe', () => {
  expect(isHitInOvertime(550, 2, 1)).toBe(false);
});

test('a car signals for two thirds of a second, and then moves to the next lane', () => {
  const world = quietRoad('TAXI,332,600', '', 1, 'overtime');
  const car = addCar(world, 620, 300);
  playUntil(world, () => car.laneChange !== null);
  play(world, 76);
  expect(car.x).toBe(620);
  playUntil(world, () => car.x === 480);
});

test.each([
  ['shift', true],
  ['overtime', false],
])('in %s, a stop past the flag at the far kerb ends the trip: %s', (mode, isEnded) => {
  const world = quietRoad(AT_KERB, '', 1, mode);
  pickUp(world);
  play(world, 320, RIGHT);
  drive(world, 720);
  expect(world.meter.currentTrip === null).toBe(isEnded);
  play(world, 320, LEFT);
  play(world, 2);
  expect(world.score).toBeGreaterThan(0);
});
