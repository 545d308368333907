import { describe, expect, test } from 'vitest';
import { distance } from '../../core/geometry';
import { aimAt, only, play, put, quiet, SAFE, step, until } from '../testing/play';

const SIDESTEP = { move: { x: 0, y: 1 } };

test.each([
  ['normal', 4, 0.8, 5],
  ['strong', 10, 0.5, 10],
  ['miniBoss', 45, 0.4, 30],
  ['bigBoss', 130, 0.4, 50],
])('a %s has %d health, walks at the player %d px a tick, and pays %d', (kind, health, speed, pay) => {
  const world = quiet();
  const zombie = put(world, kind, 160, -120);
  play(world, 20);
  expect(zombie.health).toBe(health);
  expect([zombie.x, zombie.y]).toEqual([
    expect.closeTo(160 - 16 * speed, 0),
    expect.closeTo(12 * speed - 120, 0),
  ]);

  while (!zombie.isGone) step(world, { ...SAFE, fire: true, ...aimAt(world, zombie) });
  expect([world.score, world.player.stats.cash, world.arena.zombies]).toEqual([pay, pay, []]);
});

test('a hit enemy flashes, for a moment', () => {
  const world = quiet();
  const zombie = put(world, 'strong', 30);
  expect(zombie.flashTicks).toBe(0);
  step(world, { fire: true });
  expect(zombie.flashTicks).toBeGreaterThan(0);
  play(world, 5);
  expect(zombie.flashTicks).toBe(0);
});

test('zombies push each other apart and do not stack, even from one spot and pressed round the player', () => {
  const world = quiet('horde');
  const crowd = Array.from({ length: 200 }, () => put(world, 'frail', 100, 50));
  play(world, 500, SAFE);
  const gaps = crowd.flatMap((a, index) => crowd.slice(index + 1).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.8 * 2 * crowd[0].radiusPx);
});

test('a zombie that enters by the side road keeps off the shop fronts', () => {
  const world = quiet();
  world.player.jumpTo({ x: -200, y: 150 });
  const zombie = put(world, 'normal', 240, 170);
  until(world, () => zombie.x < 190);
  expect(zombie.y).toBeLessThanOrEqual(150);
});

describe.each([
  ['miniBoss', 'charges'],
  ['bigBoss', 'slams'],
  ['spitter', 'spits'],
])('a %s signals, then %s', (kind) => {
  function signalling() {
    const world = quiet();
    const zombie = put(world, kind, 230);
    until(world, () => zombie.attack?.name === 'signalling');
    return { world, zombie };
  }

  test('it stands still and does no harm for over half a second first', () => {
    const { world, zombie } = signalling();
    const { x } = zombie;
    expect(until(world, () => zombie.attack.name === 'striking')).toBeGreaterThan(30);
    expect([zombie.x, world.player.lives]).toEqual([x, 3]);
  });

  test('it takes one life from a player who stays', () => {
    const { world } = signalling();
    play(world, 150);
    expect(world.player.lives).toBe(2);
  });

  test('it misses a player who steps aside, and rests before it tries again', () => {
    const { world, zombie } = signalling();
    const events = [...play(world, 28, SIDESTEP), ...play(world, 130)];
    expect([only(events, 'attackMade').length, world.player.lives, zombie.attack]).toEqual([1, 3, null]);
  });
});

test('a spitter keeps its distance, and spit that misses ends at the edge', () => {
  const world = quiet();
  const spitter = put(world, 'spitter', 200);
  play(world, 400, SAFE);
  expect(spitter.x).toBeCloseTo(130, -0.5);

  until(world, () => spitter.attack?.name === 'striking', SAFE);
  step(world);
  world.arena.zombies = [];
  const [spit] = world.arena.spits;
  until(world, () => world.arena.spits.length === 0, SIDESTEP);
  expect(spit.x).toBeLessThan(-240);
});
