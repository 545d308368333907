import { describe, expect, test } from 'vitest';
import { RandomPilot } from '../core/RandomPilot';
import { zombieRules } from './rules';
import { autoplay, play } from './testing/play';
import { ZombieWorld } from './ZombieWorld';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

describe('over 50 seeds of survival', () => {
  test('an idle player dies within 30 s', () => {
    for (const seed of SEEDS) {
      const world = new ZombieWorld(seed, 'survival');
      play(world, 30 * 60);
      expect(world.outcome).toBe('lost');
    }
  });

  test('the autopilot shops, lasts a median of 3 to 10 minutes, and always dies in the end', () => {
    const runs = SEEDS.map((seed) => autoplay(new ZombieWorld(seed, 'survival')));
    const minutes = runs.map(({ arena }) => arena.ticks / 3600).sort((a, b) => a - b);
    expect(runs.filter(({ player }) => player.arsenal.owned.length === 2)).toEqual([]);
    expect(new Set(runs.map(({ ending }) => ending))).toEqual(new Set(['overrun']));
    expect(minutes[24]).toBeGreaterThan(3);
    expect(minutes[25]).toBeLessThan(10);
  });

  test('random input ends every run, in a world that can still be saved', () => {
    for (const seed of SEEDS) {
      const world = new ZombieWorld(seed, 'survival');
      const pilot = new RandomPilot(zombieRules, seed);
      for (let tick = 0; tick < 36_000 && world.outcome === 'playing'; tick++) world.step(pilot.decide());
      expect(ZombieWorld.restore(world.snapshot()).outcome).toBe('lost');
    }
  });
});
