import { describe, expect, test } from 'vitest';
import { CareerWorld } from '../CareerWorld';
import { NIGHTS } from '../nights';
import {
  atFullSpeed,
  BOOST,
  BRAKE,
  closeWith,
  COAST,
  crash,
  deliver,
  DRIVE,
  emptyRoad,
  hired,
  pass,
  play,
  playUntil,
  shave,
} from '../testing/drive';
import { CAREER } from '../tuning';
import { PART_IDS, type PartId } from './parts';

/** For each part: a trial, what a stock cab makes of it, and what one with the part does. */
const TRIALS: Record<PartId, [string, (world: CareerWorld) => number, number, number]> = {
  turbo: ['top speed', (world) => atFullSpeed(world).night.cab.speed, 4.5, 5],
  gearbox: ['ticks to top speed', (world) => atFullSpeed(world).night.ticks, 59, 35],
  tank: [
    'boost held after ten shaves',
    (world) => after(world, shave(atFullSpeed(world), 10)).cab.fuelTicks,
    110,
    200,
  ],
  dynamo: [
    'boost held after 100 ticks',
    (world) => after(world, play(world, 100, DRIVE)).cab.fuelTicks,
    55,
    69,
  ],
  tyres: [
    'speed in a flood',
    (world) => {
      atFullSpeed(world).night.road.floods.push({ x: 245, y: -600, width: 190, length: 900 });
      return after(world, play(world, 90, DRIVE)).cab.speed;
    },
    2.4,
    4.5,
  ],
  rack: [
    'sideways speed',
    (world) => -after(world, play(atFullSpeed(world), 10, { x: -1, y: -1 })).cab.drift,
    3,
    3.7,
  ],
  mirrors: [
    'combo from a wide pass',
    (world) => after(world, pass(atFullSpeed(world), 17)).meter.combo,
    0,
    1,
  ],
  stereo: [
    'tip for a shave',
    (world) => after(world, shave(hired('thrillSeeker', world))).meter.ride!.tipCents,
    100,
    135,
  ],
  dice: [
    'what a crash leaves of a combo of 6',
    (world) => after(world, shave(atFullSpeed(world), 6), crash(world)).meter.combo,
    0,
    3,
  ],
  bullBar: [
    'crashes from boosting into a car and then a bus',
    (world) => {
      pass(atFullSpeed(world), -20, BOOST);
      play(world, 100, DRIVE);
      pass(world, -20, BOOST, 'bus');
      return world.stats.crashes;
    },
    2,
    1,
  ],
  brakes: [
    'ticks to stop',
    (world) => {
      const { cab, ticks } = atFullSpeed(world).night;
      return (
        after(
          world,
          playUntil(world, () => cab.speed === 0, BRAKE),
        ).ticks - ticks
      );
    },
    27,
    18,
  ],
  cage: [
    'crashes until it is towed',
    (world) => {
      while (world.night.cab.state !== 'towed') crash(world);
      return world.stats.crashes;
    },
    5,
    8,
  ],
  seats: [
    'ticks allowed for a ride',
    (world) => hired('commuter', world).night.meter.ride!.allowedTicks,
    1232,
    1479,
  ],
  meter: [
    'fare for five blocks',
    ({ garage }) => {
      const world = emptyRoad(garage.fitted, { aboard: { passenger: 'commuter', blocks: 5 } });
      return deliver(world).fareCents;
    },
    2800,
    3400,
  ],
  feelers: [
    'bonus for stopping 18 px out',
    (world) => deliver(hired('commuter', world), 18).neatCents,
    0,
    1000,
  ],
};

function after(world: CareerWorld, ..._driving: unknown[]) {
  return world.night;
}

test.each(PART_IDS.map((part) => [part, ...TRIALS[part]] as const))(
  '%s changes the %s',
  (part, _what, trial, stock, fitted) => {
    expect(trial(emptyRoad())).toBeCloseTo(stock);
    expect(trial(emptyRoad([part]))).toBeCloseTo(fitted);
  },
);

describe('the garage', () => {
  function inGarageWith(savedCents: number, seed = 1) {
    const world = new CareerWorld(seed, 'normal');
    closeWith(world, world.night.rentCents + savedCents);
    return world;
  }
  const buy = (world: CareerWorld, part: PartId) => world.step({ ...COAST, buy: part })[0]?.type;

  test('sells a part for what was over the rent, and it is on the cab next night', () => {
    const world = inGarageWith(40_000);
    const { id, cents, adds } = world.garage.offers[0]!;
    const before = world.night.cab.spec;
    expect(buy(world, id)).toBe('partFitted');
    world.step({ ...COAST, proceed: true });
    expect(world.garage.savedCents).toBe(40_000 - cents);
    for (const [name, amount] of Object.entries(adds))
      expect(world.night.cab.spec[name]).toBe(before[name] + amount);
  });

  test('refuses what is too dear, not on the shelf, already fitted, or a third part', () => {
    const [poor, rich] = [inGarageWith(100), inGarageWith(1_000_000)];
    const shelf = rich.garage.offers.map(({ id }) => id);
    const absent = PART_IDS.find((id) => !shelf.includes(id))!;
    expect([buy(poor, shelf[0]), poor.garage.savedCents]).toEqual(['partRefused', 100]);
    expect([absent, shelf[0], shelf[0], shelf[1], shelf[2]].map((id) => buy(rich, id))).toEqual([
      'partRefused',
      'partFitted',
      'partRefused',
      'partFitted',
      'partRefused',
    ]);
  });

  test('sells nothing out on the road', () => {
    const world = inGarageWith(1_000_000);
    world.step({ ...COAST, proceed: true });
    buy(world, world.garage.offers[0]!.id);
    expect(world.garage.fitted).toEqual([]);
  });

  test('has more parts than any career can fit, and offers each on some seed', () => {
    expect(PART_IDS.length).toBeGreaterThan(Math.max(11, CAREER.fittings * (NIGHTS.length - 1)));
    const offered = Array.from({ length: 16 }, (_, seed) =>
      inGarageWith(0, seed).garage.offers.map(({ id }) => id),
    );
    expect(new Set(offered.flat())).toEqual(new Set(PART_IDS));
  });
});
