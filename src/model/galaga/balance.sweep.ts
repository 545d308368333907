import { beforeAll, describe, expect, it } from 'vitest';
import { RandomPilot } from '../core/RandomPilot';
import { secondsToTicks } from '../core/time';
import { Autopilot } from './Autopilot';
import { GalagaWorld } from './GalagaWorld';
import { galagaRules } from './rules';
import { only } from './testing/play';

const MINUTE = secondsToTicks(60);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe('an idle player', () => {
  it('loses within the first two stages on each of 50 seeds', () => {
    for (const seed of seeds(50)) {
      const world = new GalagaWorld(seed, 'arcade');
      while (world.outcome === 'playing' && world.ticks < 5 * MINUTE) world.step(galagaRules.idleInput);
      expect(world.outcome).toBe('lost');
      expect(world.level).toBeLessThanOrEqual(2);
    }
  });
});

describe('the autopilot, over 50 seeds of arcade', () => {
  const tiers = {
    early: { ticks: 0, losses: 0 },
    middle: { ticks: 0, losses: 0 },
    late: { ticks: 0, losses: 0 },
  };
  const worlds = seeds(50).map((seed) => new GalagaWorld(seed, 'arcade'));
  let turnsBack = 0;

  beforeAll(() => {
    for (const world of worlds) {
      const pilot = galagaRules.createAutopilot();
      let direction = 0;
      while (world.outcome === 'playing' && world.ticks < 30 * MINUTE) {
        const tier = tiers[world.field.difficulty.tier];
        const input = pilot.decide(world);
        if (input.move * direction < 0) turnsBack++;
        direction = input.move || direction;
        tier.ticks++;
        for (const { type } of world.step(input))
          if (type === 'shipDestroyed' || type === 'shipCaptured') tier.losses++;
      }
    }
  }, 300_000);

  it('reaches a median of stage 6 or later, and always loses in the end', async ({ annotate }) => {
    const stages = worlds.map(({ level }) => level).sort((a, b) => a - b);
    expect(stages[24]).toBeGreaterThanOrEqual(6);
    expect(worlds.filter(({ outcome }) => outcome !== 'lost')).toEqual([]);
    await annotate(`Stage reached: least ${stages[0]}, median ${stages[24]}, most ${stages[49]}`);
  });

  it('loses more lives a minute in each tier than in the one before', async ({ annotate }) => {
    const rates = Object.values(tiers).map(({ ticks, losses }) => (losses * MINUTE) / ticks);
    expect(rates[1]).toBeGreaterThan(rates[0]!);
    expect(rates[2]).toBeGreaterThan(rates[1]!);
    await annotate(`Lives lost a minute: ${rates.map((rate) => rate.toFixed(2)).join(', ')}`);
  });

  it('does not jitter: it turns back less than once a second', () => {
    expect(turnsBack).toBeLessThan(worlds.reduce((sum, { ticks }) => sum + ticks, 0) / secondsToTicks(1));
  });
});

describe.each([
  ['hive', 5],
  ['dreadnought', 10],
  ['oracle', 16],
])('20 duels with the %s, from three ships and a plain gun', (_, stage) => {
  function duels(createPilot: () => Pick<Autopilot, 'decide'>) {
    const total = { wins: 0, losses: 0, ticks: 0 };
    for (const seed of seeds(20)) {
      const world = new GalagaWorld(seed, 'arcade', stage);
      const pilot = createPilot();
      while (world.outcome === 'playing' && world.level === stage)
        total.losses += only(world.step(pilot.decide(world)), 'shipDestroyed').length;
      total.wins += world.level - stage;
      total.ticks += world.ticks;
    }
    return total;
  }

  it('cost the autopilot ships, but it wins nearly all before the mothership turns fierce', async ({
    annotate,
  }) => {
    const { wins, losses, ticks } = duels(() => new Autopilot());
    expect(losses).toBeGreaterThanOrEqual(4);
    expect(wins).toBeGreaterThanOrEqual(18);
    expect(ticks / 20).toBeLessThan(MINUTE);
    await annotate(
      `Won ${wins}; ${losses / 20} ships and ${Math.round(ticks / 20 / secondsToTicks(1))} s each`,
    );
  });

  it('are mostly lost by a ship that stands still and fires', async ({ annotate }) => {
    const { wins } = duels(() => ({ decide: () => ({ ...galagaRules.idleInput, fire: true }) }));
    expect(wins).toBeLessThanOrEqual(2);
    await annotate(`Won ${wins}`);
  });
});

describe('random input', () => {
  const STARTING_STAGES = [1, 4, 5, 8, 10, 12, 16];

  it('ends each of 200 runs, in every mode, and never spends three minutes on one stage', () => {
    for (const seed of seeds(200)) {
      const mode = galagaRules.modes[seed % galagaRules.modes.length]!.id;
      const world = new GalagaWorld(seed, mode, STARTING_STAGES[seed % STARTING_STAGES.length]);
      const pilot = new RandomPilot(galagaRules, seed);
      let deadline = 0;
      do {
        if (world.step(pilot.decide()).some(({ type }) => type === 'stageStarted'))
          deadline = world.ticks + 3 * MINUTE;
      } while (world.outcome === 'playing' && world.ticks < deadline);
      expect(world.outcome, `seed ${seed}, stage ${world.level}`).not.toBe('playing');
    }
  });
});
