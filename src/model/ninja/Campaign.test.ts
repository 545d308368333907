import { expect, test } from 'vitest';
import { Random } from '../core/Random';
import { RandomPilot } from '../core/RandomPilot';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { checkGoals } from '../records/earnings';
import { NO_PROGRESS } from '../records/Progress';
import { UNAIDED } from '../records/StoredRun';
import { CAMPAIGN_IDS } from './Campaign';
import { GOALS } from './goals';
import { Charger } from './minds/Charger';
import { IDLE } from './NinjaInput';
import {
  expectGoalMet,
  isWonWithinPar,
  LEVELS,
  practice,
  SEEDS,
  starsWithinPar,
} from './testing/campaignRuns';
import { autoplay, campaign, mapText, play, read, rules, setupOf, worldOf } from './testing/play';

test.each(LEVELS)('%s reads with no warning, and has a name and a hint', async (id, number) => {
  expect((await read(mapText(id))).warnings).toEqual([]);
  const { name, hints } = campaign.levelAt(number).settings;
  expect([name, hints[0]]).toEqual([expect.any(String), expect.any(String)]);
});

// Campaign.sweep.ts has the other levels, and the goals that take a whole run.
test.each(LEVELS.slice(0, 3))('the autopilot wins %s within par on some seed', (_id, number) => {
  expect(isWonWithinPar(number)).toBe(true);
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

test('the tutorial cannot end before its tracker has shown up', () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const world = autoplay(practice(1, seed), ({ attempt }) => attempt.catches === 3);
    expect([world.targetsLeft, world.village.monsters.length]).toEqual([2, 1]);
  }
  const waiting = worldOf('PTT....m.T', 'spawn-after: 2', 'spawn-every: 1');
  play(waiting, 300);
  expect(waiting.village.monsters).toEqual([]);
});

test('two stars bring back a life, where the first rules wanted three', () => {
  const livesAfter = (rulesVersion) => {
    const world = rules.createWorld({
      ...setupOf({ seed: 1, mode: 'campaign', level: campaign.data }),
      rulesVersion,
    });
    Object.assign(world, { lives: 1, phase: { name: 'hunting' } });
    Object.assign(world.attempt, { targetsLeft: 0, ticks: world.currentLevel.parTicks });
    play(world, 1);
    return [world.stars, world.lives];
  };
  expect([livesAfter(1), livesAfter(2)]).toEqual([
    [[2], 1],
    [[2], 2],
  ]);
});

test('smoke beyond par costs the third star, and no points', () => {
  const winOn = (...settings: string[]) => {
    const world = worldOf('P.T', ...settings);
    world.step({ ...IDLE, smoke: true });
    autoplay(world);
    return [world.stars[0], world.score];
  };
  const [, score] = winOn();
  expect([winOn(), winOn('par-smoke: 1'), winOn('par-smoke: 0')]).toEqual([
    [3, score],
    [3, score],
    [2, score],
  ]);
});

test('past the first five levels, charging earns three stars on under one try in ten', () => {
  const tries = LEVELS.slice(5).flatMap(([, number]) =>
    SEEDS.slice(0, 5).map((seed) => starsWithinPar(practice(number, seed), new Charger(seed))),
  );
  expect(tries.filter((stars) => stars === 3).length).toBeLessThan(tries.length / 10);
});

test('Play Again leaves out the tutorial once it has been passed, but not from a match or practice', () => {
  const againAfter = (level: number, setup = {}) => {
    const world = rules.createWorld({
      ...setupOf({ seed: 1, mode: 'campaign', level: campaign.data }),
      ...setup,
    });
    return rules.checkpointOf!(Object.assign(world, { level }));
  };
  expect([1, 2, 9].map((level) => againAfter(level))).toEqual([
    campaign.data,
    campaign.runFrom(2),
    campaign.runFrom(2),
  ]);
  expect(againAfter(3, { options: { ...DEFAULT_OPTIONS, seats: 2 } })).toBeUndefined();
  expect(againAfter(3, { level: campaign.practiceOf(3) })).toBeUndefined();
});

test('an older map keeps its top ten, though a remark in it reads like a setting for the night', async () => {
  const keyOf = async (remark: string) => (await read(`${remark}\n16 18`)).level.key;
  expect(await keyOf('# logs: 3\n# Rival ticks: 9')).toBe(await keyOf(''));
});

test('the arcade maze is symmetric', () => {
  const { width, codes } = campaign.levelAt(CAMPAIGN_IDS.indexOf('pacman') + 1).map;
  expect(codes.map((_, cell) => codes[cell + width - 1 - 2 * (cell % width)])).toEqual(codes);
});

test.each(GOALS.slice(0, 4))('the goal $title can be met', expectGoalMet);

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
