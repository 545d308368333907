import { expect } from 'vitest';
import type { Pilot } from '../../core/GameRules';
import { CAMPAIGN_IDS } from '../Campaign';
import type { GOALS } from '../goals';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { campaign, rules, startWorld } from './play';

export const LEVELS = CAMPAIGN_IDS.map((id, index) => [id, index + 1] as const);
export const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);

export const practice = (number: number, seed: number) =>
  startWorld({ seed, mode: 'campaign', level: campaign.practiceOf(number) });

export const isWonWithinPar = (number: number) =>
  SEEDS.some((seed) => starsWithinPar(practice(number, seed), rules.createAutopilot()) === 3);

/** A first try by one who minds the level's par for smoke, and gives up once its time has passed. */
export function starsWithinPar(world: NinjaWorld, pilot: Pilot<NinjaWorld, NinjaInput>) {
  const { parTicks, parSmoke } = world.currentLevel;
  while (world.outcome === 'playing' && world.stats.failures === 0 && world.attempt.ticks <= parTicks) {
    const input = pilot.decide(world);
    world.step({ ...input, smoke: input.smoke && world.attempt.toolsUsed < (parSmoke ?? Infinity) });
  }
  return world.stars[0] ?? 0;
}

const whole = (mode: string) => (seed: number) => startWorld({ seed, mode, level: rules.defaultLevel(mode) });
const only = (id: (typeof CAMPAIGN_IDS)[number]) => (seed: number) =>
  practice(CAMPAIGN_IDS.indexOf(id) + 1, seed);

const WAYS_TO_GOALS: Record<string, (seed: number) => NinjaWorld> = {
  slip: only('alley'),
  chain: only('corners'),
  'bare-hands': only('pincer'),
  landslide: only('race'),
  'top-marks': whole('campaign'),
  untouched: whole('campaign'),
  graduate: whole('campaign'),
  deep: whole('endless'),
};

/** By the autopilot, on some seed. */
export function expectGoalMet(goal: (typeof GOALS)[number]) {
  const isMetOn = (seed: number) => {
    const world = WAYS_TO_GOALS[goal.id]!(seed);
    const pilot = rules.createAutopilot();
    expect(goal.isMet(world)).toBe(false);
    while (world.outcome === 'playing' && !goal.isMet(world)) {
      const input = pilot.decide(world);
      world.step(goal.id === 'bare-hands' ? { ...IDLE, move: input.move } : input);
    }
    return goal.isMet(world);
  };
  expect(SEEDS.some(isMetOn)).toBe(true);
}
