import { expect, test } from 'vitest';
import { RandomPilot } from '../../core/RandomPilot';
import { withBests, NO_PROGRESS } from '../../records/Progress';
import {
  autoplay,
  campaign,
  mapText,
  play,
  read,
  rules,
  shadow,
  startWorld,
  ticksUntil,
} from '../testing/play';
import { SHADOW_GOALS } from './goals';
import { AIMS, featsOf, setupOn, SOLUTIONS } from './testing/solutions';

const LEVELS = shadow.ids.map((id, index) => [id, index + 1] as const);
const runFrom = (number) => startWorld({ seed: 1, mode: 'shadow', level: shadow.runFrom(number) });

/** Ends the level that is being played, as this kind of win. */
function win(world, attempt = {}) {
  ticksUntil(world, () => world.phase.name === 'hunting', { move: 'up' });
  Object.assign(world.attempt, { targetsLeft: 0, ...attempt });
  play(world, 1);
}

test('Game Over lists the levels of a run, from the chapter that it began at', () => {
  const world = runFrom(6);
  const rows = () => world.summary.breakdown.rows.map(({ label, value }) => `${label}: ${value}`);
  win(world);
  expect(rows()).toEqual(['The Night Watch: 3 stars']);
  ticksUntil(world, () => world.level === 7, { move: 'up' });
  expect(rows()).toEqual(['The Night Watch: 3 stars', 'The Drummers: Reached']);
  expect(rules.createWorld(setupOn(6)).summary.breakdown).toBeUndefined();
});

test('there are twenty levels: seven races, and a duel at the end', () => {
  const levels = LEVELS.map(([, number]) => shadow.levelAt(number));
  expect([levels.length, levels.filter(({ isRace }) => isRace).length]).toEqual([20, 7]);
  expect(rules.createWorld(setupOn(20)).village.duellist).toBeDefined();
});

test.each(LEVELS)(
  '%s reads with no warning, has sight lines and a hint, and starts her somewhere safe',
  async (id, number) => {
    expect((await read(mapText(id))).warnings).toEqual([]);
    const world = rules.createWorld(setupOn(number));
    expect([world.currentLevel.hasSightLines, world.currentLevel.settings.hints[0]]).toEqual([
      true,
      expect.any(String),
    ]);
    world.phase = { name: 'hunting' };
    const noticed = play(world, 1200).filter(
      ({ type }) => type === 'trackerSuspicious' || type === 'targetAlerted',
    );
    expect(noticed).toEqual([]);
  },
);

test.each(LEVELS)(
  '%s is won unseen and within par by one recorded run, and with no tool by another',
  (id, number) => {
    for (const [aim, feats] of Object.entries(AIMS))
      expect(featsOf(number, SOLUTIONS[id]?.[aim]), aim).toEqual(expect.arrayContaining(feats));
  },
);

test.each([4, 14, 16, 19, 20])('random play of level %i continues identically from a snapshot', (number) => {
  const setup = setupOn(number);
  const pilot = new RandomPilot(rules, number);
  const straight = rules.createWorld(setup);
  let restored = rules.createWorld(setup);
  for (let tick = 0; tick < 900; tick++) {
    const input = pilot.decide();
    straight.step(input);
    restored.step(input);
    if (tick % 97 === 0)
      restored = rules.restoreWorld(JSON.parse(JSON.stringify(restored.snapshot())), {
        ...setup,
        level: { ...setup.level! },
      });
  }
  expect(restored.snapshot()).toEqual(straight.snapshot());
});

test('a chapter is a checkpoint: it refills the lives, and Play Again starts there', () => {
  const world = runFrom(4);
  world.lives = 1;
  win(world, { alarms: 1 });
  expect(world.lives).toBe(1);
  win(world, { alarms: 1 });
  expect(world.lives).toBe(3);
  win(world);
  play(world, 200);
  play(world, 1, { endRun: true });
  expect([world.level, rules.checkpointOf!(world)]).toEqual([7, shadow.runFrom(6)]);
  expect(rules.checkpointOf!(rules.createWorld(setupOn(7)))).toBeUndefined();
});

test('stars add up over visits, the best time is kept, and a win with no star still opens the next level', () => {
  const visit = (progress, attempt) => {
    const world = rules.createWorld(setupOn(1));
    win(world, attempt);
    return withBests(progress, rules.bestsOf!(world));
  };
  const first = visit(NO_PROGRESS, { ticks: 9000, alarms: 1, toolsUsed: 1 });
  expect(shadow.standings(first.bests).slice(0, 3)).toMatchObject([
    { stars: 0 },
    { reached: true },
    { reached: false },
  ]);
  const third = visit(visit(first, { ticks: 599, alarms: 1, toolsUsed: 1 }), { ticks: 8000, toolsUsed: 1 });
  expect(shadow.standings(third.bests)[0]).toMatchObject({
    stars: 2,
    feats: ['swift', 'unseen'],
    bestTicks: 600,
  });
});

test("the first campaign's stars are kept as they were stored", () => {
  expect(campaign.standings({ 'stars:tuto': 3 }).slice(0, 2)).toMatchObject([
    { stars: 3 },
    { reached: true },
  ]);
});

test('winning every level meets the goals of a whole run, and is no graduation', () => {
  const world = runFrom(1);
  while (world.outcome === 'playing') win(world);
  expect(rules.goals.filter((goal) => goal.isMet(world)).map(({ id }) => id)).toEqual([
    'shadow-rumour',
    'shadow-moonless',
    'shadow-duel',
    'shadow-one-night',
  ]);
  expect(world.summary.reason).toContain('bows');
});

test.each([
  ['shadow-knock', 4],
  ['shadow-rout', 5],
])('the autopilot meets %s on level %i', (id, number) => {
  const isMet = (world) => SHADOW_GOALS.find((goal) => goal.id === id)!.isMet(world);
  expect(isMet(autoplay(rules.createWorld(setupOn(number)), isMet, 6000))).toBe(true);
});
