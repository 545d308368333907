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

  test('random input ends every run, in a world that can still be saved', () => {
    for (const seed of SEEDS) {
      const world = new ZombieWorld(seed, 'survival');
      const pilot = new RandomPilot(zombieRules, seed);
      for (let tick = 0; tick < 36_000 && world.outcome === 'playing'; tick++) world.step(pilot.decide());
      expect(ZombieWorld.restore(world.snapshot()).outcome).toBe('lost');
    }
  });
});

// Fifty of its runs take too long for here: `npm run bench -- survival` plays them.
test('the autopilot shops, lasts 3 to 10 minutes, and dies in the end', () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const { player, arena, ending } = autoplay(new ZombieWorld(seed, 'survival'));
    expect([player.arsenal.owned.length, ending]).toEqual([5, 'overrun']);
    expect(arena.ticks / 3600).toBeGreaterThan(3);
    expect(arena.ticks / 3600).toBeLessThan(10);
  }
});
