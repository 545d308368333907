import { describe, expect, test } from 'vitest';
import { NIGHTS, planOf } from './nights';
import {
  addVehicle,
  atFullSpeed,
  BOOST,
  BRAKE,
  careerAt,
  clearRoad,
  closeWith,
  COAST,
  DRIVE,
  emptyRoad,
  night,
  ofType,
  play,
  playUntil,
  stopAt,
} from './testing/drive';
import { Bus } from './traffic/Bus';
import { CAB, CHASER, ROAD, WATER } from './tuning';

/** A night's own road and its idea, with no traffic or fares. */
const bare = (number: number) => emptyRoad([], { features: planOf(number).features }, number);
const UNHARMED = { ...DRIVE, invincible: true };

test('there are seven, each with its own district and a higher rent, and they last 16 to 18 minutes', () => {
  const rents = NIGHTS.map(({ rentCents }) => rentCents);
  expect(new Set(NIGHTS.map(({ district }) => district)).size).toBe(7);
  expect([...new Set(rents)].sort((a, b) => a - b)).toEqual(rents);
  expect(Math.ceil(NIGHTS.reduce((sum, { seconds }) => sum + seconds, 0) / 60)).toBe(17);
});

describe('Neon Mile', () => {
  test('has roadworks, which stop a cab dead', () => {
    const world = bare(1);
    const { cab, traffic } = world.night;
    playUntil(world, () => traffic.obstacles.length > 0);
    cab.x = traffic.obstacles[0]!.x;
    const events = playUntil(world, () => world.stats.crashes > 0);
    expect([ofType(events, 'crashed')[0]!.into, cab.speed]).toEqual(['works', 0]);
  });

  test('has buses, which pull up and go on again', () => {
    const world = emptyRoad();
    const bus = new Bus(0, 100, 1, world.night.traffic.random);
    world.night.traffic.obstacles.push(bus);
    expect(planOf(1).vehicles).toContain('bus');
    const shadow = (isDone: () => boolean) =>
      playUntil(world, () => ((world.night.cab.y = bus.y), isDone()), COAST);
    shadow(() => bus.speed === 0);
    expect(bus.isHalted).toBe(true);
    shadow(() => bus.speed > 1);
  });
});

test('in Old Town the left half of the road comes down it, and the right half goes up', () => {
  const world = night(2);
  const seen = new Set<string>();
  for (let tick = 0; tick < 900; tick++) {
    world.step(UNHARMED);
    for (const { x, speed, isSolid } of world.night.traffic.obstacles)
      if (isSolid && speed !== 0)
        seen.add(`${x < ROAD.middleX ? 'left' : 'right'} ${speed < 0 ? 'down' : 'up'}`);
  }
  expect(seen).toEqual(new Set(['left down', 'right up']));
});

describe('Lantern Market', () => {
  /** Waits short of the first lights until they have just turned red. */
  function atRedLight() {
    const world = bare(3);
    const { road } = world.night;
    playUntil(world, () => road.crossings.length > 0);
    const crossing = road.crossings[0]!;
    stopAt(world, { x: CAB.maxX, y: crossing.y + 170 });
    playUntil(world, () => crossing.light === 'amber', COAST);
    return { world, crossing };
  }

  test('has lights, where traffic stops and the side street crosses, and is clear again by the green', () => {
    const { world, crossing } = atRedLight();
    const car = addVehicle(world, 60, 'saloon', 1, 0);
    const crossers = () =>
      world.night.traffic.obstacles.filter(
        ({ kind, x, y }) =>
          kind === 'crosser' && Math.abs(x - ROAD.middleX) < 110 && Math.abs(y - crossing.y) < 64,
      );
    playUntil(world, () => crossers().length > 0, COAST);
    expect([crossing.light, car.speed, car.y > crossing.y]).toEqual(['red', 0, true]);
    playUntil(world, () => crossing.light === 'green', COAST);
    expect(crossers()).toEqual([]);
  });

  test('running a red light earns boost', () => {
    const { world, crossing } = atRedLight();
    const { cab } = world.night;
    play(world, 40);
    const { fuelTicks } = cab;
    expect(
      ofType(
        playUntil(world, () => cab.y < crossing.y),
        'ranRedLight',
      ),
    ).toHaveLength(1);
    expect(cab.fuelTicks).toBeGreaterThan(fuelTicks);
  });
});

test('Park Drive forks round a hedge that cannot be crossed, with cash one way and boost the other', () => {
  const world = bare(4);
  const { cab, road, traffic } = world.night;
  playUntil(world, () => traffic.obstacles.length > 0);
  const [island] = traffic.obstacles;
  const sides = road.pickups.slice(0, 10).map(({ kind, x }) => `${kind} ${x < ROAD.middleX}`);
  expect(['cash true,fuel false', 'cash false,fuel true']).toContain([...new Set(sides)].join());
  playUntil(world, () => cab.y < island.y + island.length / 2 - CAB.length);
  play(world, 60, { x: -1, y: -1 });
  expect([island.kind, cab.x > ROAD.middleX, world.stats.crashes]).toEqual(['island', true, 0]);
});

test.each([
  ['drags a cab down', DRIVE, (speed: number) => speed === WATER.topSpeed],
  ['is skimmed by a boost', BOOST, (speed: number) => speed > 6],
])('a flood on Harbour Road %s', (_what, input, isRight) => {
  const world = bare(5);
  const { cab, road } = world.night;
  playUntil(world, () => road.floods.length > 0);
  cab.x = road.floods[0]!.x;
  expect(
    ofType(
      playUntil(world, () => cab.surface === 'flooded'),
      'splashed',
    ),
  ).toHaveLength(1);
  play(world, 36, input);
  expect(cab.speed).toSatisfy(isRight);
});

test.each([
  ['driving on', DRIVE, 1, 0],
  ['braking', BRAKE, 0, CHASER.bountyCents],
  ['boosting', BOOST, 0, CHASER.bountyCents],
])('on Storm Bridge a chaser comes for an empty cab, and is met by %s', (_how, input, crashes, cents) => {
  const world = atFullSpeed(emptyRoad([], {}, 6));
  playUntil(world, () => world.night.traffic.chaser?.state === 'aiming');
  play(world, 20, DRIVE);
  play(world, 50, input);
  expect([world.stats.crashes, world.night.meter.cents]).toEqual([crashes, cents]);
});

describe('Airport Run', () => {
  function withRentMade() {
    const world = clearRoad(careerAt(7));
    expect(ofType(closeWith(world, world.night.rentCents), 'lastFareCalled')).toHaveLength(1);
    return world;
  }

  test('is won only by getting Mags to her plane, and then comes the ending', () => {
    const world = withRentMade();
    const { cab, meter, road } = world.night;
    stopAt(world, road.fares[0]!.from);
    expect([meter.ride!.passenger, world.phase]).toEqual(['owner', 'driving']);
    playUntil(world, () => cab.y < meter.ride!.to.y + 400, UNHARMED);
    stopAt(world, meter.ride!.to);
    playUntil(world, () => world.phase === 'epilogue', COAST);
    expect(world.outcome).toBe('playing');
    world.step({ ...COAST, proceed: true });
    expect([world.outcome, world.summary.reason]).toEqual(['won', 'The cab is paid off, and yours.']);
  });

  test.each([
    ['never fetched', () => {}],
    ['fetched, and then late', (world) => stopAt(world, world.night.road.fares[0]!.from)],
  ])('must be driven again if she is %s', (_how, fetch) => {
    const world = withRentMade();
    fetch(world);
    playUntil(world, () => world.phase === 'garage', COAST);
    expect([world.next.number, world.retriesLeft]).toEqual([7, 1]);
  });
});
