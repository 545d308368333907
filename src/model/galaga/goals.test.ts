import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { expect, test } from 'vitest';
import { GOALS } from './goals';
import { galagaRules } from './rules';

/** For each goal, a run in which the autopilot meets it. A marksman waits between shots. */
const RUNS: Record<string, [mode: string, seed: number, patienceTicks?: number]> = {
  'dual-ship': ['arcade', 3],
  'perfect-challenge': ['arcade', 3],
  mothership: ['arcade', 1],
  marksman: ['classic', 3, 45],
  armed: ['arcade', 5],
  purist: ['classic', 2],
  caravan: ['caravan', 1],
  'deep-space': ['arcade', 3],
};

test.each(GOALS)('$title can be met by a player’s inputs', (goal) => {
  const [mode, seed, patienceTicks = 0] = RUNS[goal.id]!;
  const world = galagaRules.createWorld({ seed, mode, level: null, options: DEFAULT_OPTIONS });
  const pilot = galagaRules.createAutopilot();
  let lastShot = -99;
  while (world.outcome === 'playing' && !goal.isMet(world)) {
    const input = pilot.decide(world);
    const fire = input.fire && world.ticks - lastShot >= patienceTicks;
    if (fire) lastShot = world.ticks;
    world.step({ ...input, fire });
  }
  expect(goal.isMet(world)).toBe(true);
});
