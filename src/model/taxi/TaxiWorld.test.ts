import { describe, expect, test, vi } from 'vitest';
import {
  addCar,
  busyRoad,
  DOWN,
  LEFT,
  play,
  playUntil,
  quietRoad,
  RIGHT,
  UP,
  wreckTaxi,
} from './testing/play';
import { taxiRules } from './testing/routes';

/** Fares of 50.00 each, all of which end where they begin. */
const queue = (fares: number) => `TAXI,332,600 ${'PASSENGER,280,600,1,280,0,0 '.repeat(fares)}`;

describe('the taxi', () => {
  test('goes 5 a frame forward, keeping its place on screen while the road scrolls', () => {
    const world = quietRoad('TAXI,500,600');
    play(world, 100, UP);
    expect([world.street.taxi.y, world.street.camera.top]).toEqual([100, -500]);
  });

  test('goes 1 a frame sideways, and stays on the road', () => {
    const world = quietRoad('TAXI,500,600');
    const xAfter = (frames, input) => (play(world, frames, input), world.street.taxi.x);
    expect([xAfter(20, RIGHT), xAfter(400, RIGHT), xAfter(400, LEFT)]).toEqual([520, 648, 332]);
  });

  test('has no reverse', () => {
    const world = quietRoad('TAXI,500,600');
    play(world, 100, DOWN);
    expect(world.street.taxi.y).toBe(600);
  });

  test('is on screen wherever a route starts it', () => {
    expect(quietRoad('TAXI,500,-9000').street.camera.top).toBe(-9600);
  });
});

describe('a shift', () => {
  test('is won at 500, and not before', () => {
    const [short, enough] = [quietRoad(queue(9)), quietRoad(queue(11))];
    for (const world of [short, enough]) play(world, 1000);
    expect([short.score, short.outcome, enough.score, enough.outcome]).toEqual([450, 'playing', 500, 'won']);
    expect(enough.summary.reason).toBe('You earned the 500, and a gold medal.');
  });

  test('lasts 15,000 frames, which is 125 s', () => {
    const world = quietRoad('TAXI,500,600');
    const events = play(world, 125 * 120 - 2);
    expect([world.outcome, events.filter(({ type }) => type === 'countdown').length]).toEqual([
      'playing',
      10,
    ]);
    play(world, 2);
    expect([world.outcome, world.summary.reason]).toEqual(['lost', 'Time ran out.']);
  });

  test('is won by a fare that is paid on its very last frame', () => {
    const [rehearsal, world] = [quietRoad(queue(10)), quietRoad(queue(10))];
    play(rehearsal, 1000);
    world.clock.remaining.restart(rehearsal.clock.frame);
    play(world, 1000);
    expect([world.clock.secondsLeft, world.outcome]).toEqual([0, 'won']);
  });

  test.each([
    [40, 'gold'],
    [20, 'silver'],
    [10, 'bronze'],
  ])('that is won with about %i s left earns %s', (seconds, medal) => {
    const world = quietRoad(queue(10));
    world.clock.remaining.restart(seconds * 120);
    play(world, 1000);
    expect(world.medal).toBe(medal);
  });

  test.each([
    ['the driver', 'TAXI,620,300 DRIVER,480,600', 'driverDied'],
    ['a passenger', 'TAXI,620,600 PASSENGER,480,600,3,280,700,0', 'passengerDied'],
  ])('is lost when %s dies', (_, objects, ending) => {
    const world = quietRoad(objects);
    for (let hit = 0; hit < 2; hit++) {
      addCar(world, 480, 610);
      play(world, 300);
    }
    expect([world.outcome, world.ending]).toEqual(['lost', ending]);
  });

  test('is lost when the new taxi is left behind off the bottom, which takes over four seconds of walking', () => {
    const world = quietRoad('TAXI,550,600');
    wreckTaxi(world);
    const { driver, taxi, camera } = world.street;
    playUntil(world, () => driver.y <= taxi.y, UP);
    play(world, 4 * 120, UP);
    expect(world.outcome).toBe('playing');
    play(world, 120, UP);
    expect([world.ending, taxi.y - camera.top]).toEqual(['taxiLeftBehind', 769]);
  });

  test('can be ended early, and is then still', () => {
    const world = busyRoad(queue(2));
    play(world, 100);
    world.step({ x: 0, y: 0, endRun: true });
    const before = world.snapshot();
    expect([world.outcome, world.score, play(world, 100, UP)]).toEqual(['lost', 100, []]);
    expect(world.snapshot()).toEqual(before);
  });
});

describe('overtime', () => {
  test('has no target, and each fare adds a little less time than the last', () => {
    const world = quietRoad(queue(12), '', 1, 'overtime');
    const added = play(world, 1200).flatMap((event) => (event.type === 'timeAdded' ? [event.seconds] : []));
    expect([world.score, world.outcome, added.length]).toEqual([600, 'playing', 12]);
    expect(added.slice(1).every((seconds, index) => seconds < added[index])).toBe(true);
    expect(world.clock.secondsLeft).toBeCloseTo(45 - 10 + added.reduce((a, b) => a + b));
  });

  test('thickens the traffic, as a shift does not', () => {
    const densityIn = (mode) => {
      const world = quietRoad('TAXI,500,600', '', 1, mode);
      const advance = vi.spyOn(world.traffic, 'update');
      play(world, 3602);
      return advance.mock.calls[3600][1];
    };
    expect([densityIn('shift'), densityIn('overtime')]).toEqual([1, 1.5]);
  });

  test('has no end to its road, which is in order and differs by seed', () => {
    const roadOf = (seed) => {
      const { route } = taxiRules.createWorld({ seed, mode: 'overtime', level: null });
      return Array.from({ length: 2000 }, (_, index) => route.placement(index).y);
    };
    expect(roadOf(1)).toEqual(roadOf(1).sort((a, b) => b - a));
    expect(roadOf(1)).not.toEqual(roadOf(2));
  });
});
