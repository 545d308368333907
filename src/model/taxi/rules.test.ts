import { describe, expect, test } from 'vitest';
import { RandomPilot } from '../core/RandomPilot';
import { Run } from '../core/Run';
import { GOALS } from './goals';
import {
  addCar,
  AT_KERB,
  drive,
  LEFT,
  pickUp,
  play,
  quietRoad,
  UP,
  walkToTaxi,
  wreckTaxi,
} from './testing/play';
import { played, ROUTES, taxiRules } from './testing/routes';

// `rules.sweep.ts` plays every route over 50 seeds.
describe('balance', () => {
  test('the autopilot wins the first route, using 60% of the clock or more, and keeps the medal', () => {
    const world = played(ROUTES[0].level, 1);
    expect([world.outcome, world.clock.frame >= 0.6 * 15_000]).toEqual(['won', true]);
    expect(taxiRules.bestsOf(world)[ROUTES[0].id]).toBeGreaterThanOrEqual(1);
  });

  test.each(ROUTES.slice(0, 1))('an idle player loses $name', ({ level }) => {
    const world = played(level, 1, { decide: () => taxiRules.idleInput });
    expect([world.outcome, world.score, taxiRules.bestsOf(world)]).toEqual(['lost', 0, {}]);
  });

  test.each(ROUTES)('$name has passengers beyond the furthest that a shift can go', ({ level }) => {
    const { route } = taxiRules.createWorld({ seed: 1, mode: 'shift', level });
    const placements = Array.from({ length: 200 }, (_, index) => route.placement(index));
    expect(placements.some((each) => each?.kind === 'passenger' && each.y < 600 - 15_000 * 5)).toBe(true);
  });
});

test('the first route has the table of the mode, and each other route its own', () => {
  expect(ROUTES.map(({ level }) => level.key)).toEqual([null, ...ROUTES.slice(1).map(({ id }) => id)]);
  expect([taxiRules.defaultLevel('shift'), taxiRules.defaultLevel('overtime')]).toEqual([
    ROUTES[0].level,
    null,
  ]);
});

test('scores have two decimals and no thousands mark', () => {
  expect([0, 512.35, 1204.5].map((score) => taxiRules.formatScore(score))).toEqual([
    '0.00',
    '512.35',
    '1204.50',
  ]);
});

test('a level that is no route is refused', () => {
  const level = { key: 'x', name: 'Maze', content: [1] };
  expect(() => taxiRules.createWorld({ seed: 1, mode: 'shift', level })).toThrow('"Maze" is not a route');
});

test.each([
  ['shift', ROUTES[3].level],
  ['shift', ROUTES[5].level],
  ['overtime', null],
])('a run of %s that is restored again and again continues identically', (mode, level) => {
  const setup = { seed: 9, mode, level };
  const steady = taxiRules.createWorld(setup);
  let restored = taxiRules.createWorld(setup);
  const pilots = [taxiRules.createAutopilot(), new RandomPilot(taxiRules, 9)];
  for (let tick = 0; tick < 2400; tick++) {
    const input = pilots[Math.floor(tick / 400) % 2].decide(steady);
    expect(restored.step(input)).toEqual(steady.step(input));
    if (tick % 13 === 0)
      restored = taxiRules.restoreWorld(JSON.parse(JSON.stringify(restored.snapshot())), setup);
  }
  expect(restored.snapshot()).toEqual(steady.snapshot());
});

describe('goals', () => {
  const metIn = (world) => GOALS.filter((goal) => goal.isMet(world)).map(({ id }) => id);

  test('none is met at the start', () => expect(metIn(quietRoad(AT_KERB))).toEqual([]));

  test('enemies-rammed is met behind a shield', () => {
    const world = quietRoad('TAXI,480,600 INVINCIBLE_POWER,480,600');
    for (let car = 0; car < 3; car++) {
      addCar(world, 480, world.street.taxi.y - 100, 2, 'enemy');
      play(world, 40, UP);
    }
    expect([metIn(world), taxiRules.countsOf(world)['Enemies rammed']]).toEqual([['enemies-rammed'], 3]);
  });

  test.each([
    ['parked', 2, {}],
    ['driving away from it', 7, UP],
  ])('enemies-rammed is not met by being run into while %s', (_how, speed, controls) => {
    const world = quietRoad('TAXI,480,600');
    const car = addCar(world, 480, 680, speed * 2, 'enemy');
    play(world, 30, { x: 0, y: 0, ...controls });
    expect([car.health, world.street.stats.enemiesRammed]).toEqual([0, 0]);
  });

  test('they count on every shipped route and in Overtime, and not on a route of one’s own', () => {
    const isHomeMade = (mode, level) => {
      const { setup, world } = Run.start(taxiRules, { mode, level, seed: 1, ranked: true });
      return taxiRules.isHomeMade!(setup, world as any);
    };
    const own = { ...ROUTES[0].level, content: { ...(ROUTES[0].level.content as object), id: null } };
    expect([
      ...ROUTES.map(({ level }) => isHomeMade('shift', level)),
      isHomeMade('overtime', null),
    ]).not.toContain(true);
    expect([isHomeMade('shift', own), isHomeMade('overtime', own)]).toEqual([true, true]);
  });

  test('soaked-fares is met by three fares in the rain', () => {
    const world = quietRoad(`TAXI,332,600 ${'PASSENGER,280,600,3,280,0,0 '.repeat(3)}`, 'RAINING,0,500');
    play(world, 200);
    expect(metIn(world)).toEqual(['soaked-fares']);
  });

  test('rescued-fare is met by finishing a trip in a new taxi', () => {
    const world = quietRoad(AT_KERB);
    pickUp(world);
    wreckTaxi(world);
    walkToTaxi(world);
    play(world, 300, LEFT);
    drive(world, 600);
    expect(metIn(world)).toEqual(['rescued-fare']);
  });
});
