import { describe, expect, test } from 'vitest';
import { only, play, SAFE, step } from '../testing/play';
import { ZombieWorld } from '../ZombieWorld';

/** Every zombie that enters, each taken away at once, with the marks that showed half a second before. */
function entriesOf(mode, seconds, seed = 1) {
  const world = new ZombieWorld(seed, mode);
  const marks = [];
  const entries = [];
  world.arena.zombies = [];
  for (let tick = 1; tick <= seconds * 60; tick++) {
    step(world);
    marks[tick] = world.spawner.arrivals.map(({ position }) => position);
    for (const { kind, position, health, pxPerTick } of world.arena.zombies.splice(0)) {
      entries.push({ kind, position, health, pxPerTick, seconds: tick / 60, marks: marks[tick - 30] });
    }
  }
  return entries;
}

const ofKinds = (entries, ...kinds) => entries.filter(({ kind }) => kinds.includes(kind));
const inMinute = (entries, minute) => entries.filter(({ seconds }) => Math.floor(seconds / 60) === minute);

describe('survival', () => {
  const run = entriesOf('survival', 480);
  const beforeNight = run.filter(({ seconds }) => seconds <= 180);

  test('enemies enter at x = 240, with y from -170 to 170 at random', () => {
    const heights = run.map(({ position }) => position.y);
    expect(new Set(run.map(({ position }) => position.x))).toEqual(new Set([240]));
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([-170, 170]);
    expect(new Set(heights).size).toBeGreaterThan(250);
  });

  test('one zombie appears every 1.2 s', () => {
    const ticks = ofKinds(beforeNight, 'normal', 'strong').map(({ seconds }) => Math.round(seconds * 60));
    expect(ticks).toEqual(Array.from({ length: 150 }, (_, index) => 72 * (index + 1)));
  });

  test('each of those has a 1-in-4 chance to be strong', () => {
    const walkers = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
      ofKinds(entriesOf('survival', 180, seed), 'normal', 'strong'),
    );
    expect(Math.abs(ofKinds(walkers, 'strong').length / walkers.length - 0.25)).toBeLessThan(0.03);
  });

  test('a mini boss appears at 60 s, then every 15 s', () => {
    expect(ofKinds(run, 'miniBoss').map(({ seconds }) => seconds)).toEqual(
      Array.from({ length: 29 }, (_, index) => 60 + 15 * index),
    );
  });

  test('a big boss appears at 120 s, then every 15 s', () => {
    expect(ofKinds(run, 'bigBoss').map(({ seconds }) => seconds)).toEqual(
      Array.from({ length: 25 }, (_, index) => 120 + 15 * index),
    );
  });

  test('a mark at the edge warns of each arrival', () => {
    expect(run.filter(({ marks, position }) => !marks.some(({ y }) => y === position.y))).toEqual([]);
  });

  test('from 180 s runners and spitters join, and each minute brings more, tougher and faster', () => {
    expect(ofKinds(beforeNight, 'runner', 'spitter')).toEqual([]);
    expect(
      ofKinds(inMinute(run, 3), 'runner').length * ofKinds(inMinute(run, 3), 'spitter').length,
    ).toBeGreaterThan(0);
    for (const minute of [3, 4, 5, 6, 7]) {
      const [earlier, later] = [inMinute(run, minute - 1), inMinute(run, minute)];
      const [was, is] = [earlier, later].map((entries) => ofKinds(entries, 'strong').at(-1));
      expect([later.length > earlier.length, is.health > was.health, is.pxPerTick > was.pxPerTick]).toEqual([
        true,
        true,
        true,
      ]);
    }
  });

  test('nightfall is announced once', () => {
    const world = new ZombieWorld(1, 'survival');
    world.arena.ticks = 179 * 60;
    expect(only(play(world, 200), 'nightFell')).toHaveLength(1);
  });

  test('the street holds only so many, should an invincible player let them gather', () => {
    const world = new ZombieWorld(1, 'survival');
    world.arena.ticks = 60 * 60 * 100;
    play(world, 500, SAFE);
    expect(world.arena.zombies).toHaveLength(300);
  });
});

describe('horde', () => {
  const run = entriesOf('horde', 120);

  test('starts with every gun, and with zombies already on their way', () => {
    const { player, arena } = new ZombieWorld(1, 'horde');
    expect([player.arsenal.owned.length, arena.zombies.length]).toEqual([5, 160]);
  });

  test('is entered from all four sides of 1920x1440', () => {
    const sideOf = ({ position: { x, y } }) => (Math.abs(x) === 960 ? `x ${x}` : `y ${y}`);
    expect(new Set(run.map(sideOf))).toEqual(new Set(['x 960', 'x -960', 'y 720', 'y -720']));
  });

  test('is mostly frail zombies, who come in their thousands and ever faster', () => {
    expect(ofKinds(run, 'frail').length / run.length).toBeGreaterThan(0.95);
    expect(inMinute(run, 0).length).toBeGreaterThan(1500);
    expect(inMinute(run, 1).length).toBeGreaterThan(2 * inMinute(run, 0).length);
  });
});
