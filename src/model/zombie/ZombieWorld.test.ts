import { describe, expect, test } from 'vitest';
import { distance } from '../core/geometry';
import { RandomPilot } from '../core/RandomPilot';
import { Run } from '../core/Run';
import { saveRun } from '../records/saves';
import { zombieRules } from './rules';
import { aimAt, holding, only, play, put, quiet, SAFE, step, until } from './testing/play';
import { ZombieWorld } from './ZombieWorld';

describe('the player', () => {
  test('starts at (-213, -3) with three lives and the pistol', () => {
    const { player, score } = new ZombieWorld(1, 'survival');
    expect([player.position, player.lives, player.arsenal.inHand.kind, score]).toEqual([
      { x: -213, y: -3 },
      3,
      'pistol',
      0,
    ]);
  });

  test.each([
    { x: 1, y: 0 },
    { x: 0, y: -1 },
    { x: -1, y: 1 },
  ])('walks 2 px a tick toward %j', (move) => {
    const world = quiet();
    play(world, 10, { move });
    expect(distance(world.player, { x: 0, y: 0 })).toBeCloseTo(20);
    expect([Math.sign(world.player.x), Math.sign(world.player.y)]).toEqual([move.x, move.y]);
  });

  test('stays on the street', () => {
    const world = quiet();
    play(world, 400, { move: { x: 1, y: 1 } });
    expect(world.player.position).toEqual({ x: 228, y: 150 });
    play(world, 600, { move: { x: -1, y: -1 } });
    expect(world.player.position).toEqual({ x: -228, y: -168 });
  });
});

describe('aim', () => {
  test('the pointer is exact, even past a zombie, and even once the arena has scrolled', () => {
    const world = quiet('horde');
    world.player.jumpTo({ x: 500, y: -300 });
    put(world, 'normal', 565, -220);
    step(world, { aim: { by: 'pointer', x: 30, y: 40 } });
    expect([world.player.heading.x, world.player.heading.y]).toEqual([
      expect.closeTo(0.6),
      expect.closeTo(0.8),
    ]);
  });

  test('keys are drawn to the nearest zombie within 25 degrees, and a stick within 7', () => {
    const slopeBy = (by) => {
      const world = quiet();
      put(world, 'normal', 200, -10);
      put(world, 'normal', 100, 30);
      put(world, 'normal', 40, -40);
      step(world, { aim: { by, x: 1, y: 0 } });
      return world.player.heading.y / world.player.heading.x;
    };
    expect([slopeBy('keys'), slopeBy('stick')]).toEqual([expect.closeTo(0.3), expect.closeTo(-0.05)]);
  });

  test.each([null, { by: 'pointer', x: 0, y: 0 }, { by: 'stick', x: 0, y: 0 }])(
    '%j keeps the heading',
    (aim) => {
      const world = quiet();
      step(world, { aim: { by: 'keys', x: 0, y: 1 } });
      step(world, { aim });
      expect(world.player.heading).toEqual({ x: 0, y: 1 });
    },
  );

  test('the camera stops at the edge of the arena', () => {
    const world = quiet('horde');
    world.player.jumpTo({ x: 900, y: 10 });
    step(world, { move: { x: 0, y: 1 } });
    expect([world.arena.previousCamera, world.arena.camera]).toEqual([
      { x: 720, y: 10 },
      { x: 720, y: 12 },
    ]);
  });
});

describe('harm', () => {
  test.each(['normal', 'strong', 'miniBoss', 'bigBoss'])(
    'a %s that touches the player takes one life and is gone, paying nothing',
    (kind) => {
      const world = quiet();
      put(world, kind, 30);
      play(world, 50);
      expect([world.player.lives, world.arena.zombies, world.score]).toEqual([2, [], 0]);
    },
  );

  test('a hit gives one second of safety, in which enemies that touch the player stay', () => {
    const world = quiet();
    put(world, 'normal', 10);
    const second = put(world, 'normal', -10);
    step(world);
    play(world, 59);
    expect([world.player.lives, world.arena.zombies]).toEqual([2, [second]]);
    step(world);
    expect([world.player.lives, world.arena.zombies]).toEqual([1, []]);
  });

  test('at no lives the game ends, and an ended world is still', () => {
    const world = quiet();
    for (const x of [20, 80, 140, 200]) put(world, 'normal', x);
    until(world, () => world.player.lives === 1);
    expect(world.outcome).toBe('playing');
    expect(only(play(world, 100), 'gameOver')).toHaveLength(1);
    expect([world.player.lives, world.outcome, world.summary.reason]).toEqual([
      0,
      'lost',
      'The dead caught up with you.',
    ]);

    const before = JSON.stringify(world.arena);
    expect(play(world, 5, { fire: true, toggleShop: true })).toEqual([]);
    expect(JSON.stringify(world.arena)).toBe(before);
  });

  test('a zombie that is killed as it reaches the player pays, and does no harm', () => {
    const world = holding('sniper');
    step(world, { fire: true, ...aimAt(world, put(world, 'normal', 14)) });
    expect([world.player.lives, world.score]).toEqual([3, 5]);
  });

  test('nothing harms an invincible player', () => {
    const world = quiet();
    for (const kind of ['normal', 'spitter', 'miniBoss', 'bigBoss']) put(world, kind, 100, 20);
    play(world, 900, SAFE);
    expect(world.player.lives).toBe(3);
  });
});

test.each(['survival', 'horde'])(
  'a save of %s gives the time on its clock, which leaves the shop out',
  (mode) => {
    const run = Run.start(zombieRules, { mode, seed: 1, level: null, ranked: true });
    for (let tick = 0; tick < 200; tick++) run.step({ ...zombieRules.idleInput, toggleShop: tick === 60 });
    expect(saveRun(run)).toMatchObject({ ticks: 200, clockTicks: 60 });
  },
);

test('ending the run keeps the score, in the shop too', () => {
  const world = quiet();
  world.player.stats.countKill('bigBoss', 'pistol');
  play(world, 3659);
  step(world, { toggleShop: true });
  step(world, { endRun: true });
  expect([world.outcome, world.score]).toEqual(['lost', 50]);
  expect(world.summary.figures.map(({ value }) => value)).toEqual(['1:00', '1', '1', '$0']);
  expect(zombieRules.countsOf(world)).toEqual({ Kills: 1, 'Bosses killed': 1, 'Cash spent': 0 });
});

test.each([
  ['survival', 60 * 200, 1500],
  ['horde', 60 * 80, 300],
])('%s, saved and restored in its busiest part, continues identically', (mode, fromTick, ticks) => {
  const straight = new ZombieWorld(9, mode);
  straight.arena.ticks = fromTick;
  straight.player.stats.earned = 20_000;
  const reloaded = (world) => ZombieWorld.restore(JSON.parse(JSON.stringify(world.snapshot())));
  const pilot = new RandomPilot(zombieRules, 4);
  let interrupted = reloaded(straight);
  for (let tick = 0; tick < ticks; tick++) {
    const input = { ...pilot.decide(), invincible: true };
    expect(JSON.stringify(interrupted.step(input))).toBe(JSON.stringify(straight.step(input)));
    if (tick % 13 === 0) interrupted = reloaded(interrupted);
  }
  expect(interrupted.snapshot()).toEqual(straight.snapshot());
});

test.each([
  [1, 'pistol'],
  [2, 'minigun'],
  [undefined, 'minigun'],
])('version %s of Horde starts with the %s in hand', (version, gun) => {
  expect(new ZombieWorld(1, 'horde', version).player.arsenal.inHand.kind).toBe(gun);
});
