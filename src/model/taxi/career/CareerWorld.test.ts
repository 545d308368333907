import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../core/RunOptions';
import { CareerWorld } from './CareerWorld';
import { bayAt } from './fares/Bay';
import { fareOf } from './fares/Fare';
import { CAREER_GOALS } from './goals';
import { NIGHTS } from './nights';
import { practiceOf } from './practice';
import { careerRules } from './rules';
import {
  BOOST,
  careerAt,
  closeWith,
  COAST,
  deliver,
  DRIVE,
  emptyRoad,
  hired,
  night,
  ofType,
  play,
  playUntil,
} from './testing/drive';
import { CAB } from './tuning';

const PROCEED = { ...COAST, proceed: true };

describe('the rent', () => {
  test.each([
    [15_000, 1],
    [19_500, 2],
    [24_000, 3],
  ])('is paid from takings of %i, which earn %i stars', (cents, stars) => {
    const world = careerAt(1);
    closeWith(world, cents);
    expect([world.stars, world.garage.savedCents, world.next.number]).toEqual([[stars], cents - 15_000, 2]);
    expect(careerRules.bestsOf!(world)).toEqual({ 'career night': 1, 'career stars 1': stars });
  });

  test('may be missed twice in a career, and a third time loses the cab', () => {
    const world = careerAt(1);
    closeWith(world, 14_999);
    world.step(PROCEED);
    expect([world.level, world.retriesLeft]).toEqual([1, 1]);
    closeWith(careerAt(2, world), 0);
    world.step(PROCEED);
    expect([world.level, world.outcome]).toEqual([2, 'playing']);
    closeWith(world, world.night.rentCents - 250);
    expect([world.outcome, world.summary.reason]).toEqual([
      'lost',
      'You were 2.50 short of the rent in Old Town.',
    ]);
  });

  test('missing it on purpose adds nothing to the score, since only the best try counts', () => {
    const world = careerAt(1);
    closeWith(world, 14_000);
    world.step(PROCEED);
    expect(world.score).toBe(140);
    closeWith(world, 16_000);
    expect([world.score, world.garage.savedCents]).toEqual([160, 1000]);
  });

  test('can be made by a ride that is under way at closing time', () => {
    const world = hired();
    Object.assign(world.night, { ticksLeft: 1 }).meter.cents = 14_000;
    deliver(world);
    expect(world.night.stage).toBe('passed');
  });

  test('rises with the difficulty, as the bodywork falls', () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => new CareerWorld(1, difficulty).night);
    expect([easy.rentCents < normal.rentCents, normal.rentCents < hard.rentCents]).toEqual([true, true]);
    expect([easy, normal, hard].map(({ cab }) => cab.body)).toEqual([7, 5, 4]);
  });
});

test('a seed deals the same fares however the cab is driven, and a second try deals others', () => {
  const faresAfter = (input, world = careerAt(1)) => {
    playUntil(world, () => world.night.cab.y < -2000, { ...input, invincible: true });
    return world.night.road.fares;
  };
  const again = careerAt(1);
  closeWith(again, 0);
  again.step(PROCEED);
  const line = (x) => {
    const world = careerAt(1);
    world.night.traffic.obstacles = [];
    world.night.cab.x = x;
    return world;
  };
  expect(faresAfter(BOOST, line(198))).toEqual(faresAfter(DRIVE, line(292)));
  expect(again.night.road.fares).not.toEqual(careerAt(1).night.road.fares);
});

test('the clock stands still in the garage', () => {
  const world = careerAt(1);
  closeWith(world, 15_000);
  play(world, 100);
  expect([world.phase, world.clockTicks]).toEqual(['garage', 1]);
});

describe('one night by itself', () => {
  const create = (level) =>
    careerRules.createWorld({ seed: 1, level, options: { difficulty: 'normal' } } as any);

  test.each([
    [600_000, 'won'],
    [0, 'lost'],
  ])('with takings of %i is %s at once', (cents, outcome) => {
    const world = create(practiceOf(4));
    expect(ofType(closeWith(world, cents), 'careerEnded')).toHaveLength(1);
    expect([world.outcome, careerRules.bestsOf!(world)['career stars 4']]).toEqual([
      outcome,
      cents > 0 ? 3 : undefined,
    ]);
  });

  test('is refused if its level is a route', () => {
    expect(() => create({ key: 'k', name: 'Docks', content: {} })).toThrow(
      '"Docks" is not a night of Career',
    );
  });
});

test.each([2, 3, 4, 5, 6, 7])('night %i, restored again and again, continues identically', (number) => {
  const steady = night(number);
  let restored = night(number);
  const pilot = careerRules.createAutopilot();
  for (let tick = 0; tick < 700; tick++) {
    const input = pilot.decide(steady);
    restored.step(input);
    steady.step(input);
    if (tick % 50 === 0) restored = CareerWorld.restore(JSON.parse(JSON.stringify(restored.snapshot())));
  }
  expect(restored.snapshot()).toEqual(steady.snapshot());
});

test('no goal is met at the start, and three clean nights meet two', () => {
  const metIn = (world) => CAREER_GOALS.filter((goal) => goal.isMet(world)).map(({ id }) => id);
  expect(metIn(emptyRoad())).toEqual([]);
  expect(metIn(careerAt(4))).toEqual(['career-three-nights', 'career-spotless']);
});

test('All Sorts is met by delivering the eighth kind of passenger that the nights offer', () => {
  const goal = CAREER_GOALS.find(({ id }) => id === 'career-all-sorts')!;
  const world = emptyRoad();
  const met = [...new Set(NIGHTS.flatMap(({ passengers }) => passengers))].map((kind, block) => {
    world.night.meter.begin(fareOf(kind, bayAt(block, 'right'), 1, 'right', 1));
    Object.assign(world.night.cab, { x: CAB.maxX, y: world.night.meter.ride!.to.y });
    playUntil(world, () => world.night.meter.ride === null, COAST);
    return goal.isMet(world);
  });
  expect(met).toEqual([...Array(7).fill(false), true]);
});

test('Game Over lists the nights with their stars, and the parts', () => {
  const world = new CareerWorld(1, 'normal');
  closeWith(world, 60_000);
  const [part] = world.garage.offers;
  world.step({ ...COAST, buy: part!.id, proceed: true });
  expect(world.summary.breakdown!.rows).toEqual([
    { label: 'Neon Mile', value: '3 stars' },
    { label: 'Old Town', value: 'Reached' },
    { label: part!.name, value: 'Fitted' },
  ]);
});
