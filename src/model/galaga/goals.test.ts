import { expect, test } from 'vitest';
import { GOALS } from './goals';
import { galagaRules } from './rules';

const unmet = new Set(GOALS);

/** The autopilot, waiting at least `patienceTicks` between shots. */
function playForGoals(mode: string, seed: number, patienceTicks: number) {
  const world = galagaRules.createWorld({ seed, mode, level: null });
  const pilot = galagaRules.createAutopilot();
  let lastShot = -patienceTicks;
  while (world.outcome === 'playing' && unmet.size > 0) {
    const input = pilot.decide(world);
    const fire = input.fire && world.ticks - lastShot >= patienceTicks;
    if (fire) lastShot = world.ticks;
    world.step({ ...input, fire });
    for (const goal of unmet) if (goal.isMet(world)) unmet.delete(goal);
  }
}

test('each goal can be met by a player’s inputs', () => {
  for (let seed = 1; seed <= 20 && unmet.size > 0; seed++) {
    for (const { id } of galagaRules.modes) playForGoals(id, seed, 0);
    playForGoals('classic', seed, 45);
  }
  expect([...unmet].map(({ id }) => id)).toEqual([]);
});
