import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EventQueue } from '../core/EventQueue';
import { AnimateFactory } from './cast/AnimateFactory';
import { castFactoryFor } from './cast/castFactory';
import { Character } from './cast/Character';
import { Monster } from './cast/Monster';
import { NPC } from './cast/NPC';
import { Player } from './cast/Player';
import { Target } from './cast/Target';
import { autoplay, campaign, placeOf, play, rules, startWorld, worldOf } from './testing/play';
import { PHASE_TICKS } from './tuning';

const CELL = 11;
const STILL = ['target-ticks: 240', 'monster-ticks: 240'];
const types = (events) => events.map(({ type }) => type);
/** Targets that are out of the way, so that a level goes on. */
const withSealedTarget = (row) => `${row} ${'#'.repeat(row.length)} T${'#'.repeat(row.length - 1)}`;

describe('Fixed', () => {
  test.each([
    ['up', [1, 0]],
    ['right', [2, 1]],
    ['down', [1, 2]],
    ['left', [0, 1]],
  ] as const)('the arrows move on a grid: %s', (move, place) => {
    const world = worldOf('...## .P.#T ...##');
    play(world, 1, { move });
    play(world, 30);
    expect(placeOf(world)).toEqual(place);
    expect(world.village.player.facing).toBe(move);
  });

  test('walls block', () => {
    const world = worldOf('P.#T');
    expect(types(play(world, 100, { move: 'right' }))).toEqual(['stepped', 'targetAlerted', 'bumped']);
    expect(placeOf(world)).toEqual([1, 0]);
  });

  test("the map's edge blocks, so a map needs no border", () => {
    const world = worldOf('T#. ##P .##');
    for (const move of ['right', 'up', 'right', 'up'] as const) play(world, 40, { move });
    expect(placeOf(world)).toEqual([2, 0]);
  });

  test('a level is won when no target remains', () => {
    const world = worldOf('T.P.T');
    play(world, 2 * CELL, { move: 'left' });
    expect([world.targetsLeft, world.outcome]).toEqual([1, 'playing']);
    play(world, 4 * CELL, { move: 'right' });
    expect([world.targetsLeft, world.outcome]).toEqual([0, 'won']);
  });

  test('a monster that reaches the player ends the attempt', () => {
    const world = worldOf('P..M#T');
    expect(types(play(world, 3 * 26))).toContain('playerCaught');
    expect([world.phase.name, world.lives]).toEqual(['failed', 2]);
  });

  test('a monster that the player walks into ends the attempt', () => {
    const world = worldOf('P..M.T', ...STILL);
    play(world, 3 * CELL, { move: 'right' });
    expect(world.phase).toEqual({ name: 'failed', failure: 'caught' });
    expect(placeOf(world)).toEqual([3, 0]);
  });

  test('two characters that swap cells have met', () => {
    const world = worldOf('PM.T', 'monster-ticks: 11');
    play(world, 6, { move: 'right' });
    expect([placeOf(world), placeOf(world, world.village.monsters[0])]).toEqual([
      [1, 0],
      [0, 0],
    ]);
    expect(world.phase.name).toBe('failed');
  });

  test.each([
    ['monster', 16, 0, true],
    ['monster', 17, 0, false],
    ['monster', 11, 11, true],
    ['monster', 12, 11, false],
    ['target', 8, 0, true],
    ['target', 9, 0, false],
    ['target', 6, 5, true],
    ['target', 6, 6, false],
  ])(
    'a %s senses by Euclidean distance, through walls: from %i across and %i down, %s',
    (kind, x, y, senses) => {
      const rows = Array.from({ length: 20 }, () => Array(20).fill('#'));
      rows[0][0] = 'P';
      rows[19][19] = 'T';
      rows[y][x] = kind === 'monster' ? 'M' : 'T';
      const world = worldOf(rows.map((row) => row.join('')).join(' '));
      play(world, 1);
      expect(world.village[`${kind}s`][0].sensesPlayer).toBe(senses);
    },
  );

  const ticksPerCell = (...settings) => {
    const world = worldOf('M.......PT.....', ...settings);
    play(world, 1);
    return [world.village.targets[0].stride.durationTicks, world.village.monsters[0].stride.durationTicks];
  };

  test('targets are faster than monsters', () => {
    expect(ticksPerCell()).toEqual([20, 26]);
  });

  test('a level can set both speeds', () => {
    expect(ticksPerCell('target-ticks: 13', 'monster-ticks: 15')).toEqual([13, 15]);
  });

  test('monsters chase along a shortest path, even when it starts by leading away', () => {
    const world = worldOf(`
      .....#T
      .###.##
      .M#P.##
      .###.##
      .###.##
      .....##`);
    // Ten steps over the top, twelve under the bottom. It is in her cell halfway through the last.
    play(world, 9 * 26 + 13);
    expect(world.phase.name).toBe('hunting');
    play(world, 1);
    expect(world.phase.name).toBe('failed');
  });

  test('targets just step away from the player, even into a dead end', () => {
    const world = worldOf(`
      P..T..#
      ##.####
      ##.....`);
    play(world, 300);
    expect(placeOf(world, world.village.targets[0])).toEqual([5, 0]);
  });

  test('a generic factory makes any Animate from a map code', () => {
    const castFactory = castFactoryFor(worldOf('PT').currentLevel);
    expect([16, 17, 18].map((code) => castFactory.create(code, 0).constructor)).toEqual([
      Player,
      Monster,
      Target,
    ]);
    expect(castFactory.create(16, 0)).toBeInstanceOf(Character);
    expect([17, 18].every((code) => castFactory.create(code, 0) instanceof NPC)).toBe(true);
    expect(new AnimateFactory({ 40: (cell) => ({ cell, update() {} }) }).create(40, 7).cell).toBe(7);
    expect(() => castFactory.create(13, 0)).toThrow('13');
  });
});

describe('steering', () => {
  const LANE = '###.### P...... ####### T######';

  test('a turn tapped a little early is taken at the next opening, though the old key stays down', () => {
    const world = worldOf(LANE);
    play(world, 20, { move: 'right' });
    play(world, 2, { move: 'up', orElse: 'right' });
    play(world, 40, { move: 'right' });
    expect(placeOf(world)).toEqual([3, 0]);
  });

  test('she runs on to an opening two cells ahead, but not to one farther off', () => {
    const after = (ticks) => {
      const world = worldOf('####.# P..... ###### T#####');
      play(world, ticks, { move: 'right' });
      play(world, 60, { move: 'up' });
      return placeOf(world);
    };
    expect([after(2 * CELL), after(CELL)]).toEqual([
      [4, 0],
      [1, 1],
    ]);
  });

  test('an early turn is forgotten in the end', () => {
    const world = worldOf(LANE);
    play(world, 1, { move: 'up' });
    play(world, 6 * CELL, { move: 'right' });
    expect(placeOf(world)).toEqual([6, 1]);
  });

  test('with two keys down she follows the wall to the turn', () => {
    const world = worldOf(LANE);
    play(world, 60, { move: 'up', orElse: 'right' });
    expect(placeOf(world)).toEqual([3, 0]);
  });

  test('she turns back at once, even between two cells', () => {
    const world = worldOf(LANE);
    play(world, 4, { move: 'right' });
    play(world, 4, { move: 'left' });
    expect([placeOf(world), world.village.player.stride.isUnderWay]).toEqual([[0, 1], false]);
  });
});

describe('skills', () => {
  test('a dash covers three cells in twelve ticks, and recharges in three seconds', () => {
    const world = worldOf(withSealedTarget('P........'));
    play(world, 1, { move: 'right', dash: true });
    play(world, 11);
    expect([placeOf(world), world.village.player.isDashing]).toEqual([[3, 0], true]);
    expect(types(play(world, 1, { dash: true }))).toEqual(['skillRefused']);
    expect(types(play(world, 168))).toEqual(['dashRecharged']);
    expect(placeOf(world)).toEqual([3, 0]);
  });

  test('a dash at a wall is not spent, and one between cells starts at once', () => {
    const world = worldOf(withSealedTarget('P........'));
    expect(types(play(world, 1, { dash: true }))).toContain('skillRefused');
    play(world, 3, { move: 'right' });
    play(world, 1, { dash: true });
    play(world, 14);
    expect(placeOf(world)).toEqual([4, 0]);
  });

  test('smoke hides her for three seconds and lets her slip past a monster', () => {
    const world = worldOf(withSealedTarget('P.M.......'), ...STILL);
    play(world, 1, { smoke: true });
    play(world, 179, { move: 'right' });
    expect([placeOf(world), world.lives, world.village.monsters[0].sensesPlayer]).toEqual([[9, 0], 3, false]);
    expect(types(play(world, 1))).toEqual(expect.arrayContaining(['smokeCleared', 'monsterAlerted']));
  });

  test('bombs run out, a second press wastes none, and more can be picked up', () => {
    const world = worldOf('Ps#T', 'smoke: 1');
    const smoke = () => types(play(world, 1, { smoke: true }))[0];
    expect([smoke(), smoke()]).toEqual(['smokeThrown', 'skillRefused']);
    play(world, 200);
    expect(smoke()).toBe('skillRefused');
    play(world, CELL, { move: 'right' });
    expect([world.village.smokeBombs, smoke()]).toEqual([[], 'smokeThrown']);
  });

  test('skills and catches are counted by the rules, with or without their events', () => {
    const silenced = vi.spyOn(EventQueue.prototype, 'emit').mockReturnValue();
    onTestFinished(() => silenced.mockRestore());
    const world = worldOf('P.T#T', ...STILL);
    expect(play(world, 1, { smoke: true, dash: true, move: 'right' })).toEqual([]);
    play(world, 2 * CELL, { smoke: true, move: 'right' });
    expect(world.attempt.skillsUsed).toBe(2);
    expect(rules.countsOf(world)).toMatchObject({ 'Copies caught': 1, 'Smoke bombs thrown': 1 });
  });

  test('the ranges can be shown and hidden', () => {
    const world = worldOf('P#T');
    play(world, 1, { range: true });
    expect(world.showsRanges).toBe(true);
    play(world, 1, { range: true });
    expect(world.showsRanges).toBe(false);
  });
});

describe('the village', () => {
  test('monsters never share a cell', () => {
    const world = worldOf('MMM#..#T M.m...## MMM#.P##', 'spawn-every: 1');
    for (let tick = 0; tick < 900; tick++) {
      play(world, 1, { invincible: true, move: tick % 80 < 40 ? 'up' : 'down' });
      const cells = world.village.monsters.map(({ cell }) => cell);
      expect(new Set(cells).size).toBe(cells.length);
    }
  });

  test('out of range, characters wander', () => {
    const world = worldOf(`P${'#'.repeat(20)}..M..#..T..`);
    const visited = new Set();
    for (let second = 0; second < 20; second++) {
      play(world, 60);
      visited.add(world.village.monsters[0].cell).add(world.village.targets[0].cell);
    }
    expect(visited.size).toBeGreaterThan(6);
  });

  test('a moving wall slides to and fro, blocks her, and crushes nobody', () => {
    const world = worldOf(withSealedTarget('P.-..'));
    const [wall] = world.village.movingWalls;
    const visited = new Set();
    for (let tick = 0; tick < 900; tick++) {
      play(world, 1, { move: tick > 450 ? 'right' : null });
      visited.add(wall.cell);
      expect(world.village.player.cell).toBeLessThan(wall.cell);
    }
    expect(visited).toEqual(new Set([1, 2, 3, 4]));
  });

  test('a monster gets through a sliding door', () => {
    const world = worldOf('##.##T M.|.P# ######');
    expect(types(play(world, 600))).toContain('playerCaught');
  });

  test('a spawn point releases a set number at intervals, and its targets count before they are out', () => {
    const world = worldOf('P.t.....', 'spawn-count: 2', 'spawn-every: 2');
    const counts = [119, 1, 120, 600].map((ticks) => (play(world, ticks), world.village.targets.length));
    expect(counts).toEqual([0, 1, 2, 2]);
    expect(autoplay(world).stats.catches).toBe(2);
  });

  test('no monster is released on top of her', () => {
    const world = worldOf('P.m#T', 'spawn-every: 1');
    play(world, 300);
    expect(world.village.monsters).toEqual([]);
  });

  test('in a race the monsters hunt targets too, and a tie loses', () => {
    const world = worldOf('PT#T.M ###### ....##', 'race', 'target-ticks: 240');
    play(world, 70, { move: 'right' });
    expect([world.attempt.catches, world.attempt.stolen]).toEqual([1, 1]);
    expect([world.phase, world.lives]).toEqual([{ name: 'failed', failure: 'outraced' }, 2]);
  });

  test('she wins a race by catching more than they do', () => {
    const world = worldOf('PTT#T.M', 'race', 'target-ticks: 240');
    play(world, 70, { move: 'right' });
    expect([world.attempt.stolen, world.outcome]).toEqual([1, 'won']);
  });

  test('outside a race the monsters leave the targets alone', () => {
    const world = worldOf('P#T.M');
    play(world, 900);
    expect(world.targetsLeft).toBe(1);
  });
});

describe('a run', () => {
  test('catches in a chain pay more, and a win adds points for time', () => {
    const world = worldOf('PTTT', 'par: 10');
    play(world, 3 * CELL, { move: 'right' });
    expect(world.score).toBe(100 + 200 + 300 + 500 + 19 * 20);
  });

  test.each([
    [9, 3],
    [11, 2],
    [16, 1],
  ])('a win after %i s against a par of 10 earns %i stars', (seconds, stars) => {
    const world = worldOf('PT', 'par: 10');
    play(world, seconds * 60);
    play(world, CELL, { move: 'right' });
    expect(world.stars).toEqual([stars]);
  });

  test('a failed attempt keeps no points, and starts again from the top', () => {
    const world = worldOf('PT#T M###');
    play(world, 8, { move: 'right' });
    expect(world.score).toBe(100);
    while (world.phase.name !== 'ready') play(world, 1);
    expect([world.score, world.targetsLeft, placeOf(world)]).toEqual([0, 2, [0, 0]]);
  });

  test('three lost lives end it, and an ended world is still', () => {
    const world = worldOf('PM.T');
    expect(types(play(world, 1000)).filter((type) => type === 'playerCaught')).toHaveLength(3);
    const ended = world.snapshot();
    expect([world.outcome, world.summary.reason]).toEqual(['lost', 'Yoru tracked you down.']);
    expect([play(world, 9, { move: 'right' }), world.snapshot()]).toEqual([[], ended]);
  });

  test('the last catch wins even if a monster reaches her on the same tick', () => {
    const world = worldOf('PTM', 'monster-ticks: 11', 'target-ticks: 240');
    play(world, 6, { move: 'right' });
    expect([world.village.meetsMonster(world.village.player), world.outcome, world.lives]).toEqual([
      true,
      'won',
      3,
    ]);
  });

  test('End Run keeps the score, and nothing harms the invincible', () => {
    const world = worldOf('PT#T M###');
    play(world, 300, { move: 'right', invincible: true });
    play(world, 1, { endRun: true });
    expect([world.outcome, world.score, world.lives]).toEqual(['lost', 100, 3]);
  });

  test('a level waits for its hint to be read, or for her to move', () => {
    const start = () => startWorld({ seed: 1, mode: 'campaign', level: campaign.data });
    expect(play(start(), PHASE_TICKS.briefing - 1)).toEqual([]);
    expect(types(play(start(), PHASE_TICKS.briefing))).toContain('levelStarted');
    expect(types(play(start(), 1, { move: 'right' }))).toContain('stepped');
  });

  test('three stars win back a lost life, are remembered, and open the next level for practice', () => {
    const world = startWorld({ seed: 1, mode: 'campaign', level: campaign.data });
    world.lives = 1;
    autoplay(world, ({ level }) => level === 2);
    expect([world.lives, rules.bestsOf(world)]).toEqual([
      2,
      { 'stars:tuto': 3, 'time:tuto': expect.any(Number) },
    ]);
    expect(rules.countsOf(world)['Copies caught']).toBe(5);
    expect(
      campaign
        .standings(rules.bestsOf(world))
        .slice(0, 3)
        .map(({ reached }) => reached),
    ).toEqual([true, true, false]);
  });
});
