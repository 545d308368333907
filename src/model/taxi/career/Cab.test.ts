import { describe, expect, test } from 'vitest';
import {
  atFullSpeed,
  BOOST,
  BRAKE,
  COAST,
  crash,
  DRIVE,
  emptyRoad,
  hired,
  ofType,
  pass,
  play,
  playUntil,
  shave,
} from './testing/drive';
import { CAB, CRASH } from './tuning';

describe('the cab', () => {
  test('takes about a second to reach its top speed', () => {
    const { ticks } = atFullSpeed(emptyRoad()).night;
    expect([ticks > 40, ticks < 70]).toEqual([true, true]);
  });

  test('rolls on five times as far as it takes to brake', () => {
    const [rolled, braked] = [COAST, BRAKE].map((input) => {
      const world = atFullSpeed(emptyRoad());
      const { cab } = world.night;
      const fromY = cab.y;
      playUntil(world, () => cab.speed <= 0, input);
      return fromY - cab.y;
    });
    expect(braked).toBeLessThan(2 * CAB.length);
    expect(rolled).toBeGreaterThan(5 * braked);
  });

  test('reverses only once the brake has been held at rest, and only a short way', () => {
    const world = emptyRoad();
    const { cab } = world.night;
    play(world, CAB.reverseAfterTicks, BRAKE);
    expect(cab.y).toBe(0);
    play(world, 600, BRAKE);
    expect(cab.y).toBe(CAB.reversePx);
  });

  test('changes lane in a third of a second, and stays between the kerbs', () => {
    const world = atFullSpeed(emptyRoad());
    const { cab } = world.night;
    play(world, 20, { x: -1, y: -1 });
    expect(cab.x).toBeLessThan(CAB.start.x - 47);
    play(world, 100, { x: -1, y: -1 });
    expect(cab.x).toBe(CAB.minX);
  });

  test('boosts until its tank is empty, and a close shave lights it again', () => {
    const world = atFullSpeed(emptyRoad());
    const { cab } = world.night;
    playUntil(world, () => cab.fuelTicks === 0, BOOST);
    expect(cab.speed).toBeCloseTo(6.8);
    play(world, 60, BOOST);
    expect([cab.speed, cab.isBoosting]).toEqual([4.5, false]);
    shave(world);
    expect(ofType(play(world, 1, BOOST), 'boostLit')).toHaveLength(1);
  });
});

describe('a close shave', () => {
  test.each([
    ['with room to spare', 14, 1, 0],
    ['close', 12, 1, 1],
    ['by a hair', 3, 1, 2],
    ['head-on', 12, -1, 2],
  ] as const)('a pass %s, at %i px', (_how, gapPx, heading, combo) => {
    const world = atFullSpeed(emptyRoad());
    pass(world, gapPx, DRIVE, 'saloon', heading);
    expect(world.night.meter.combo).toBe(combo);
  });

  test('does not count at a crawl', () => {
    const world = emptyRoad();
    expect(ofType(pass(world, 8, COAST, 'saloon', -1), 'shaved')).toEqual([]);
  });

  test('tips more for each five of the combo, up to five times', () => {
    const world = hired();
    world.night.meter.combo = 3;
    const tips = () => ofType(shave(world, 2), 'felt').map(({ cents }) => cents);
    expect(tips()).toEqual([45, 90]);
    world.night.meter.combo = 99;
    expect(tips()).toEqual([225, 225]);
  });
});

describe('a crash', () => {
  test('ends the combo, dents the cab and takes its speed', () => {
    const world = atFullSpeed(emptyRoad());
    const { cab, meter } = world.night;
    shave(world, 3);
    expect(ofType(crash(world), 'crashed')).toMatchObject([{ comboLost: 3 }]);
    expect([meter.combo, cab.body, cab.speed < 1.5]).toEqual([0, 4, true]);
  });

  test('head-on does twice the damage', () => {
    const world = atFullSpeed(emptyRoad());
    pass(world, -20, BOOST, 'saloon', -1);
    expect(world.night.cab.body).toBe(3);
  });

  test('that takes the last of the bodywork costs the ride, a fee and four seconds', () => {
    const world = hired();
    const { cab, meter } = world.night;
    [cab.body, meter.cents] = [1, 5000];
    expect(ofType(crash(world), 'walkedOut')).toHaveLength(1);
    play(world, CRASH.towTicks - 1, DRIVE);
    expect([meter.cents, meter.ride, cab.speed, cab.body]).toEqual([3500, null, 0, 0]);
    play(world, 2, DRIVE);
    expect([cab.body, cab.speed > 0]).toEqual([5, true]);
  });

  test.each(['saloon', 'bus'] as const)('with a %s does nothing to an invincible cab', (kind) => {
    const world = atFullSpeed(emptyRoad());
    pass(world, -20, { ...DRIVE, invincible: true }, kind);
    expect([world.night.cab.body, world.stats.crashes]).toEqual([5, 0]);
  });
});
