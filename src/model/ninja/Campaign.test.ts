import { expect, test } from 'vitest';
import { Random } from '../core/Random';
import { RandomPilot } from '../core/RandomPilot';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { checkGoals } from '../records/earnings';
import { NO_PROGRESS } from '../records/Progress';
import { UNAIDED } from '../records/StoredRun';
import { CAMPAIGN_IDS } from './Campaign';
import { GOALS } from './goals';
import { IDLE } from './NinjaInput';
import { autoplay, campaign, mapText, read, rules, setupOf, startWorld, worldOf } from './testing/play';

const LEVELS = CAMPAIGN_IDS.map((id, index) => [id, index + 1] as const);
const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const practice = (number, seed) => startWorld({ seed, mode: 'campaign', level: campaign.practiceOf(number) });

test.each(LEVELS)('%s reads with no warning, and has a name and a hint', async (id, number) => {
  expect((await read(mapText(id))).warnings).toEqual([]);
  const { name, hints } = campaign.levelAt(number).settings;
  expect([name, hints[0]]).toEqual([expect.any(String), expect.any(String)]);
});

test.each(LEVELS)('the autopilot wins %s within par on some seed', (_id, number) => {
  expect(SEEDS.some((seed) => autoplay(practice(number, seed)).stars[0] === 3)).toBe(true);
});

test('the speeds tighten from 20 and 26 to 13 and 15, and targets are always the faster', () => {
  const paces = LEVELS.map(([, number]) => campaign.levelAt(number).settings);
  expect([paces[0], paces.at(-1)]).toMatchObject([
    { targetTicks: 20, monsterTicks: 26 },
    { targetTicks: 13, monsterTicks: 15 },
  ]);
  for (const [index, { targetTicks, monsterTicks }] of paces.entries()) {
    expect(targetTicks).toBeLessThan(monsterTicks);
    expect(monsterTicks).toBeLessThanOrEqual(paces[index - 1]?.monsterTicks ?? 26);
  }
  expect(() => campaign.levelAt(paces.length + 1)).toThrow('no level');
});

test('the arcade maze is symmetric', () => {
  const { width, codes } = campaign.levelAt(CAMPAIGN_IDS.indexOf('pacman') + 1).map;
  expect(codes.map((_, cell) => codes[cell + width - 1 - 2 * (cell % width)])).toEqual(codes);
});

const whole = (mode) => (seed) => startWorld({ seed, mode, level: rules.defaultLevel(mode) });
const only = (id) => (seed) => practice(CAMPAIGN_IDS.indexOf(id) + 1, seed);
const WAYS_TO_GOALS = {
  slip: only('alley'),
  chain: only('corners'),
  'bare-hands': only('pincer'),
  landslide: only('race'),
  'top-marks': whole('campaign'),
  untouched: whole('campaign'),
  graduate: whole('campaign'),
  deep: whole('endless'),
};

test.each(GOALS)(
  'the goal $title can be met',
  (goal) => {
    const isMetOn = (seed) => {
      const world = WAYS_TO_GOALS[goal.id](seed);
      const pilot = rules.createAutopilot();
      expect(goal.isMet(world)).toBe(false);
      while (world.outcome === 'playing' && !goal.isMet(world)) {
        const input = pilot.decide(world);
        world.step(goal.id === 'bare-hands' ? { ...IDLE, move: input.move } : input);
      }
      return goal.isMet(world);
    };
    expect(SEEDS.some(isMetOn)).toBe(true);
  },
  60_000,
);

test("no goal is met on a map of one's own", () => {
  const world = autoplay(worldOf('PTTTTTT'));
  const { met } = checkGoals(
    { run: { rules, world, setup: { options: DEFAULT_OPTIONS } }, standing: UNAIDED } as any,
    NO_PROGRESS,
  );
  expect([world.village.player.tally.chain, met]).toEqual([6, []]);
});

test.each(LEVELS)('random play of %s continues identically from a snapshot', (_id, number) => {
  const setup = setupOf({ seed: number, mode: 'campaign', level: campaign.practiceOf(number) });
  const pilot = new RandomPilot(rules, number);
  const moments = new Random(number);
  const straight = rules.createWorld(setup);
  let restored = rules.createWorld(setup);
  for (let tick = 0; tick < 900; tick++) {
    const input = pilot.decide();
    straight.step(input);
    restored.step(input);
    // A copy of the level has none of the first one's searches.
    if (moments.chance(0.01)) {
      restored = rules.restoreWorld(JSON.parse(JSON.stringify(restored.snapshot())), {
        ...setup,
        level: { ...setup.level },
      });
    }
  }
  expect(restored.snapshot()).toEqual(straight.snapshot());
});
