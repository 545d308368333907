// In the pictures " is grass, o a stepping stone, ~ a puddle, : sand and W water. M, F, O and L are the crow, fox, ox
// and hare; T, Z and D the stroller, sleeper and drummer; d a log, S a scroll, R Yoru racing and Y Yoru duelling.
import { describe, expect, test } from 'vitest';
import { MapDetails } from '../editor/MapDetails';
import { MapDocument } from '../editor/MapDocument';
import { customLevel } from '../map/mapReader';
import {
  draw,
  matchOf,
  nightOf,
  only,
  placeOf,
  play,
  read,
  rules,
  setupOf,
  textOf,
  ticksUntil,
  worldOf,
} from '../testing/play';
import { CHALLENGES, LOG, NIGHT_CODE, SCROLL } from './tuning';

const trackerOf = (world, index = 0) => world.village.trackers[index];
const walk = (world, move, cells = 1) => [...play(world, 11 * cells - 5, { move }), ...play(world, 5)];
const noisesIn = (events) => only(events, 'noise').map(({ kind }) => kind);

/** The map again, with a + on every cell that its first watcher sees. */
function lit(picture) {
  const { currentLevel, village } = nightOf(picture);
  const seen = currentLevel.sight.cellsSeenBy(
    village.trackers[0] ?? village.waryTargets[0]!,
    village.screens,
  );
  const rows = picture.trim().split(/\s+/);
  return rows.map((row, y) =>
    row.replace(/./g, (mark, x) => (seen.includes(y * row.length + x) ? '+' : mark)),
  );
}

/** Each duty that a tracker takes up, in order. */
function dutiesOver(world, ticks, controls = {}) {
  const names = [trackerOf(world).duty.name];
  for (let tick = 0; tick < ticks; tick++) {
    play(world, 1, controls);
    if (trackerOf(world).duty.name !== names.at(-1)) names.push(trackerOf(world).duty.name);
  }
  return names;
}

describe('sight', () => {
  test('a crow sees a beam ahead, and nothing beside or behind him', () => {
    expect(lit('P......... .......... .M........ .......... Z.........')).toEqual([
      'P.....++++',
      '...+++++++',
      '.M++++++++',
      '...+++++++',
      'Z.....++++',
    ]);
  });

  test('a wall throws a shadow, and water none', () => {
    expect(lit('P....... M..#.... Z.......')[1]).toBe('M++#....');
    expect(lit('P####### M..W.... Z#######')[1]).toBe('M+++++++');
  });

  test('a moving wall blocks it from wherever it has slid to', () => {
    expect(lit('P##.#### M..|.... Z##.####')[1].slice(4)).toBe('....');
    const world = nightOf('###.### M..|.P. ###.##Z');
    play(world, 5);
    expect(trackerOf(world).sensesPlayer).toBe(false);
    play(world, 15);
    expect(trackerOf(world).sensesPlayer).toBe(true);
  });

  test('the ranges stay 16 for a monster and 8 for a target', () => {
    expect(lit(`M${'.'.repeat(18)}PZ`)[0]).toBe(`M${'+'.repeat(16)}..PZ`);
    expect(lit(`T${'.'.repeat(10)}P`)[0]).toBe(`T${'+'.repeat(8)}..P`);
  });

  test('without the setting he senses her through walls, and grass and puddles do nothing', () => {
    const world = worldOf('M#"P~#T');
    const events = [...walk(world, 'right'), ...walk(world, 'left', 2)];
    expect([world.village.monsters[0]!.sensesPlayer, noisesIn(events)]).toEqual([true, []]);
  });
});

describe('grass', () => {
  test('hides her, though he sees beyond it, unless it is right in front of him', () => {
    expect(lit('M"."".PZ')[0]).toBe('M++""+++');
  });

  test('grows under her start if it grows beside it', () => {
    expect([lit('M..P"Z')[0], lit('M..P.Z')[0]]).toEqual(['M++P"+', 'M+++++']);
  });

  test('lets a patrol walk past her', () => {
    const world = nightOf('Moooooo ###"### ###P##Z');
    walk(world, 'up');
    expect(dutiesOver(world, 400)).toEqual(['patrol']);
  });
});

describe('a tracker', () => {
  test('follows the stones round a loop, and turns back at the end of a line', () => {
    const visited = (picture, ticks) => {
      const world = nightOf(picture);
      const places = Array.from(
        { length: ticks },
        () => (play(world, 1), placeOf(world, trackerOf(world)).join('')),
      );
      return places.filter((place, index) => place !== places[index - 1]).join(' ');
    };
    expect(visited('Moo#P o#o#. ooo#Z', 9 * 26)).toBe('00 10 20 21 22 12 02 01 00 10');
    expect(visited('Moo.#PZ', 4 * 26 + 62)).toBe('00 10 20 10 00');
  });

  test('goes clockwise from any side of a loop, and a quicker walker keeps his place behind him', () => {
    const world = nightOf('ooooo#P o###o#. ooMoT#Z');
    const [crow, stroller] = [trackerOf(world), world.village.waryTargets[0]!];
    const onBottomRow = new Set();
    for (let tick = 0; tick < 900; tick++) {
      play(world, 1);
      for (const { stride, facing } of [crow, stroller])
        if (Math.min(stride.origin, stride.destination) >= 14 && stride.isUnderWay) onBottomRow.add(facing);
    }
    expect([...onBottomRow]).toEqual(['left']);
  });

  test('at a post looks each open way in turn, and shows the turn before it comes', () => {
    const world = nightOf('##.##P ##.##. ..M..Z');
    const crow = trackerOf(world);
    const looks = [1, 2, 3].map(() => {
      const { facing } = crow;
      ticksUntil(world, () => crow.beat.comingTurn !== null);
      const { comingTurn } = crow.beat;
      ticksUntil(world, () => crow.facing !== facing);
      return [comingTurn, crow.facing];
    });
    expect(looks).toEqual(['left', 'up', 'right'].map((way) => [way, way]));
  });

  test('who only glimpses her goes to look, searches and gives up, and she is still unseen', () => {
    const world = nightOf('######P# M....... ######"# ######"Z');
    expect([...dutiesOver(world, 33, { move: 'down' }), ...dutiesOver(world, 600).slice(1)]).toEqual([
      'patrol',
      'suspect',
      'investigate',
      'search',
      'patrol',
    ]);
    expect([placeOf(world, trackerOf(world)), world.gradeInReach.feats]).toEqual([
      [0, 1],
      expect.arrayContaining(['unseen']),
    ]);
  });

  test('gives chase sooner the nearer she is, with a shout that costs the star', () => {
    const ticksToChase = (gap) => {
      const world = nightOf(`M${'.'.repeat(gap)}P#Z`);
      const ticks = ticksUntil(world, () => world.village.isAnyoneChased);
      expect([noisesIn(ticks.flat()), world.gradeInReach.feats]).toEqual([
        ['shout'],
        ['swift', 'bareHanded'],
      ]);
      return ticks.length;
    };
    expect(ticksToChase(1)).toBeLessThan(ticksToChase(10) / 2);
  });

  test('chases by a shortest path, round water', () => {
    const world = nightOf('M.WWW.P#Z #.....### ');
    const places = new Set();
    ticksUntil(world, () => (places.add(trackerOf(world).cell), world.phase.name === 'failed'));
    expect(places.size).toBe(9);
  });

  test('loses her at once in smoke', () => {
    const world = nightOf('M.......P#Z');
    ticksUntil(world, () => world.village.isAnyoneChased);
    play(world, 1, { smoke: true });
    expect(trackerOf(world).duty.name).toBe('investigate');
  });

  test('never shares a cell with another, and two who meet on a path both go on', () => {
    const world = nightOf('MooooM#PZ');
    let steps = 0;
    for (let tick = 0; tick < 900; tick++) {
      play(world, 1);
      expect(trackerOf(world, 0).cell).toBeLessThan(trackerOf(world, 1).cell);
      if (tick > 600 && trackerOf(world).stride.isUnderWay) steps++;
    }
    expect(steps).toBeGreaterThan(0);
  });
});

describe('each tracker', () => {
  test('the crow keeps her trail the longest', () => {
    const trailOf = (mark) => {
      const world = nightOf(`${mark}.W..P #####. ###Z#"`);
      ticksUntil(world, () => world.village.isAnyoneChased);
      walk(world, 'down', 2);
      return ticksUntil(world, () => !world.village.isAnyoneChased).length;
    };
    expect(trailOf('M')).toBeGreaterThan(Math.max(trailOf('F'), trailOf('O')));
  });

  test('the fox answers a shout from afar, and takes the way that cuts her off', () => {
    const firstWayOf = (mark) => {
      const world = nightOf(`
        M.W..P......#Z
        #####.#####.##
        #####.#####.##
        #####.#####.##
        #####.#####.##
        #####.#####.##
        #####.#####.##
        #####.#####.##
        #####..${mark}....##`);
      world.village.player.facing = 'right';
      ticksUntil(world, () => world.village.isAnyoneChased);
      play(world, 20);
      const { duty, stride } = trackerOf(world, 1);
      return [duty.name, placeOf(world, { cell: stride.destination })[0]];
    };
    expect(firstWayOf('F')).toEqual(['chase', 8]);
    expect(firstWayOf('M')).toEqual(['patrol', 7]);
  });

  test('the ox sees wide, only turns to a noise, and will not be led from his post', () => {
    expect(lit('P..... ...... ...... O..... ...... ...... Z.....')[0]).toBe('P...++');
    const noisy = nightOf('O.....#Z ######## P~######');
    walk(noisy, 'right');
    play(noisy, 100);
    expect([placeOf(noisy, trackerOf(noisy)), trackerOf(noisy).facing]).toEqual([[0, 0], 'down']);
    const chased = nightOf('O..........P#Z');
    play(chased, 400);
    expect([placeOf(chased, trackerOf(chased)), chased.phase.name]).toEqual([[6, 0], 'hunting']);
  });

  test('the hare sees nothing, but hears steps that are near him and not on grass', () => {
    const dutiesOn = (ground, controls) =>
      dutiesOver(nightOf(`P${ground.repeat(8)}#Z ########### ####L######`), 88, controls);
    expect(dutiesOn('.', { move: 'right' })).toContain('chase');
    expect(dutiesOn('"', { move: 'right' })).toEqual(['patrol']);
    expect(dutiesOver(nightOf('L.P#Z'), 200)).toEqual(['patrol']);
  });
});

describe('noise', () => {
  test.each([
    ['puddle', '~', 6],
    ['sand', ':', 4],
  ])(
    '%s is heard through walls, exactly as far as its ring, and three cells farther by a hare',
    (kind, mark, cells) => {
      const isHeardBy = (who, distance) => {
        const world = nightOf(`Z########P${mark}${'#'.repeat(distance - 1)}${who}`);
        expect(noisesIn(walk(world, 'right'))).toEqual([kind]);
        return trackerOf(world).duty.name !== 'patrol';
      };
      expect([isHeardBy('M', cells), isHeardBy('M', cells + 1)]).toEqual([true, false]);
      expect([isHeardBy('L', cells + 3), isHeardBy('L', cells + 4)]).toEqual([true, false]);
    },
  );

  test('a dash wakes a sleeper, who bolts faster than she walks and is then out of breath', () => {
    const world = nightOf(`P....Z${'.'.repeat(12)}`, 'target-ticks: 20');
    expect(noisesIn(play(world, 1, { move: 'right', dash: true }))).toEqual(['dash']);
    const [sleeper] = world.village.waryTargets;
    const ticks = ticksUntil(world, () => sleeper!.mood.name === 'winded').length;
    expect(placeOf(world, sleeper)[0]! - 5).toBeGreaterThan(ticks / 11);
  });
});

describe('targets', () => {
  test('one who is caught unawares pays double', () => {
    const pointsFor = (picture) =>
      only(play(nightOf(picture), 70, { move: 'right' }), 'targetCaught')[0]!.points;
    expect([pointsFor('P...Z'), pointsFor('P...T')]).toEqual([200, 100]);
  });

  test('a drummer who sees her stands his ground, and brings a tracker', () => {
    const world = nightOf('P...D#......M');
    expect(noisesIn(play(world, 20))).toEqual(['drum']);
    expect([placeOf(world, world.village.targets[0]), trackerOf(world).duty.name]).toEqual([
      [4, 0],
      'suspect',
    ]);
  });
});

describe('the log', () => {
  const thrown = (picture) => {
    const world = nightOf(picture);
    world.village.player.facing = 'right';
    return [world, play(world, 1, { decoy: true })] as const;
  };

  test.each([
    ['six cells', 'P........Z', 6],
    ['short of a wall', 'P..#.....Z', 2],
    ['over water', 'P.WWW.#..Z', 5],
    ['short of water that is too wide', 'P.WWWWWW.Z', 1],
  ])('flies %s', (_how, picture, x) => {
    const [world] = thrown(picture);
    expect(placeOf(world, world.village.tricks.decoys[0])).toEqual([x, 0]);
  });

  test('is refused against a wall, and is then neither spent nor counted', () => {
    const [world, events] = thrown('P#Z');
    expect([only(events, 'skillRefused').length, world.village.player.logs, world.attempt.toolsUsed]).toEqual(
      [1, 1, 0],
    );
  });

  test('draws a tracker, who is blind while it knocks; then he goes back, and it can be picked up', () => {
    const [world] = thrown('P"""""".# ######.## ######M## Z########');
    ticksUntil(world, () => trackerOf(world).duty.name === 'inspect');
    expect(trackerOf(world).cone).toBe('blind');
    expect(world.gradeInReach.feats).not.toContain('bareHanded');
    expect(dutiesOver(world, LOG.knocks * LOG.knockEveryTicks + 300)).toEqual([
      'inspect',
      'search',
      'patrol',
    ]);
    expect(placeOf(world, trackerOf(world))).toEqual([6, 2]);
    walk(world, 'right', 6);
    expect(world.village.player.logs).toBe(1);
  });

  test('sends her rival astray', () => {
    const [world] = thrown('P.........R............Z');
    play(world, 260);
    expect(placeOf(world, world.village.rivals[0])).toEqual([6, 0]);
  });
});

test('under a scroll trackers flee and vanish at her touch, and afterwards they are as they were', () => {
  const world = nightOf('M.#PS..M#Z');
  const events = walk(world, 'right', 4);
  expect([only(events, 'trackerDispelled').length, world.village.monsters.length, world.score]).toEqual([
    1, 1, 200,
  ]);
  expect(dutiesOver(world, SCROLL.ticks + 200)).toEqual(['flee', 'search', 'patrol']);
});

describe('Yoru', () => {
  test('in a race takes the nearest, harms nobody, and wins with half', () => {
    const world = nightOf('ZPR....Z');
    ticksUntil(world, () => world.phase.name !== 'hunting');
    expect([world.phase, placeOf(world, world.village.targets[0])]).toEqual([
      { name: 'failed', failure: 'outraced' },
      [7, 0],
    ]);
  });

  test('in the duel is touched from behind, and comes back far off in the next mask', () => {
    const world = nightOf('P.Yoooooooooooooo');
    ticksUntil(world, () => world.attempt.catches === 1, { move: 'right' });
    const { duellist } = world.village;
    expect([duellist!.breed, placeOf(world, duellist)[0], world.targetsLeft]).toEqual(['fox', 16, 3]);
  });

  test('in the duel catches her if she comes at his face', () => {
    const world = nightOf('Yooooo..P');
    ticksUntil(world, () => world.phase.name !== 'hunting', { move: 'left' });
    expect(world.phase).toEqual({ name: 'failed', failure: 'caught' });
  });
});

test('difficulty changes how soon he gives chase, and never where a patrol is', () => {
  const level = customLevel(draw('Mooooo#Z ######## M.....P#', 'sight: lines'), 'map.txt');
  const [easy, hard] = ['easy', 'hard'].map((difficulty) => {
    const setup = setupOf({ seed: 1, mode: 'shadow', level });
    const world = rules.createWorld({ ...setup, options: { ...setup.options, difficulty } } as any);
    world.phase = { name: 'hunting' };
    play(world, 20);
    return [trackerOf(world, 0).stride, trackerOf(world, 1).suspicion, world.lives];
  });
  expect([easy![0], easy![2], hard![2]]).toEqual([hard![0], CHALLENGES.easy.lives, CHALLENGES.hard.lives]);
  expect(easy![1]).toBeLessThan(hard![1] / 2);
});

test('two can play a map with sight lines, and each has a log', () => {
  const world = matchOf('M.......P..#Z', 'sight: lines');
  play(world, 1, { second: { move: 'right' } } as any);
  play(world, 1, { second: { decoy: true } } as any);
  expect(world.village.players.map(({ logs }) => logs)).toEqual([1, 0]);
  expect(only(play(world, 200), 'playerKnockedDown')).not.toEqual([]);
});

describe('the map format', () => {
  test('counts every kind of tracker and target, and refuses a second Yoru', async () => {
    expect((await read(textOf('PMFOL TZDdS', 'sight: lines'))).facts()).toMatchObject({
      monsters: 4,
      targets: 3,
    });
    await expect(read(textOf('PRZY', 'sight: lines'))).rejects.toThrow('column 4: this is a second Yoru');
    await expect(read(textOf('P#Z', 'sight: lines'))).rejects.toThrow('cannot be reached');
  });

  test('a released map keeps its top ten, and a remark that looks like a later setting only warns', async () => {
    expect((await read(textOf('P.T'))).level.key).toBe('85d21dc9b9de422a');
    expect((await read(textOf('P.T', 'sight: lines'))).level.key).not.toBe('85d21dc9b9de422a');
    expect((await read(textOf('P.T', 'sight: lovely'))).warnings).toEqual([
      expect.stringContaining('lines or range'),
    ]);
  });

  test('a run under the first rules takes the later settings as remarks', () => {
    const level = customLevel(draw('P.T', 'sight: lines'), 'map.txt');
    const hasLines = (rulesVersion) =>
      rules.createWorld({ ...setupOf({ seed: 1, mode: 'campaign', level }), rulesVersion }).currentLevel
        .hasSightLines;
    expect([hasLines(1), hasLines(2)]).toEqual([false, true]);
  });

  test('in the editor, painting a fox turns sight lines on in the same step, and the form turns them off', () => {
    const document = new MapDocument();
    document.paint([{ x: 5, y: 5 }], NIGHT_CODE.fox);
    expect([document.settings.sight, document.isPlayable]).toEqual(['lines', true]);
    document.undo();
    expect([document.settings.sight, document.canUndo]).toEqual(['range', false]);
    document.redo();
    const details = new MapDetails(document);
    details.toggleSight();
    details.apply();
    expect(document.findings[0]?.cause).toContain('sight: lines');
  });
});
