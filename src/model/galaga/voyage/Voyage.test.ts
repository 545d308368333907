import { describe, expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../core/RunOptions';
import { joinInputs } from '../../core/seats';
import type { GalagaEvent } from '../GalagaEvent';
import { IDLE_INPUT } from '../GalagaInput';
import { GalagaWorld } from '../GalagaWorld';
import { galagaRules } from '../rules';
import { destroy, only, play, SAFE, step, toward, until, waitFor } from '../testing/play';
import { choose, practice } from '../testing/voyages';
import { CHOICE, EPILOGUE } from '../tuning';
import { BOSS_RUSH, practiceLevel } from './Departure';
import { VOYAGE_GOALS } from './goals';
import { bestsOfVoyage, isRushOpen, reachedIn } from './reached';

const start = (level, seed = 1, options = {}) =>
  galagaRules.createWorld({ seed, mode: 'voyage', level, options: { ...DEFAULT_OPTIONS, ...options } });

/** Counts each stage as beaten as soon as it begins, and takes the option in one place, until something is so. */
function hurry(world: GalagaWorld, isSo: () => unknown, point = 0) {
  const events: GalagaEvent[] = [];
  for (let ticks = 0; !isSo(); ticks++) {
    if (ticks > 20_000) throw new Error('It never came to be.');
    Object.assign(world.campaign.stage, { update() {}, isBeaten: () => true });
    events.push(...(world.choice === null ? step(world, SAFE) : choose(world, point)));
  }
  return events;
}

const isOver = (world: GalagaWorld) => () => world.outcome !== 'playing';
const goalsMet = (world: GalagaWorld) => VOYAGE_GOALS.filter((goal) => goal.isMet(world)).map(({ id }) => id);

describe('the star map', () => {
  it.each([
    [0, ['harbour', 'belt', 'veil', 'corona', 'nest'], ['bombs', 'module', 'ship', 'ship']],
    [1, ['harbour', 'lane', 'reef', 'maelstrom', 'nest'], ['bombs', 'wingman', 'module', 'wingman']],
  ])('leads by option %i through five sectors of five stages, with their prizes', (point, route, prizes) => {
    const world = start(null);
    const events = hurry(world, isOver(world), point);
    expect(world.voyage!.route).toEqual(route);
    expect(only(events, 'prizeWon').map(({ prize }) => prize)).toEqual(prizes);
    const stages = only(events, 'stageStarted');
    expect(stages.map(({ kind }) => kind[0]).join('')).toBe('sscsm'.repeat(4) + 'ssssm');
    // One for every second stage, and one as a prize.
    expect(new Set(world.voyage!.loadout.modules).size).toBe(13);
    expect(world.outcome).toBe('won');
  });

  it('gives the prizes that it names', () => {
    const [first, second] = [practice('harbour', true), practice('corona', true)];
    const third = practice('lane', true);
    const hulls = third.ship.hullCount;
    for (const world of [first, second, third]) hurry(world, () => world.choice);
    expect([first.ship.bombsLeft, second.lives, third.ship.hullCount]).toEqual([3, 4, hulls + 1]);
  });

  it('brings another wingman in each sector to a ship with that module', () => {
    const world = practice('harbour', true);
    world.voyage!.loadout.fit(world.field, 'wingman');
    world.ship.hullCount = 1;
    hurry(world, () => world.voyage!.sector === 'belt');
    expect(world.ship.hullCount).toBe(2);
  });
});

describe('a choice', () => {
  function choosing(world = start(null)) {
    hurry(world, () => world.choice);
    return world;
  }

  it('offers three modules after stage 2, and stops the clock', () => {
    const world = choosing();
    const { clockTicks } = world;
    play(world, 100);
    expect([world.level, world.choice!.offer.options.length, world.clockTicks]).toEqual([2, 3, clockTicks]);
  });

  it('is not taken by a trigger that is still held or being tapped, nor moved by a held key', () => {
    const world = choosing();
    play(world, 100, { fire: true, move: 1 });
    play(world, 100, () => ({ fire: world.ticks % 10 === 0 }));
    expect(world.choice!.cursor).toBe(1);
    const wanted = world.choice!.offer.options[0];
    play(world, CHOICE.releaseTicks, { move: -1 });
    step(world, { fire: true });
    expect([world.choice, world.voyage!.loadout.modules]).toEqual([null, [wanted]]);
  });

  it('takes a pointer that is past the last option as on it', () => {
    const world = choosing();
    const last = world.choice!.offer.options.at(-1);
    choose(world, 99);
    expect(world.voyage!.loadout.modules).toEqual([last]);
  });

  it('is the same on one seed however the stages were played, and differs between seeds', () => {
    const dawdler = start(null);
    play(dawdler, 900, { ...SAFE, fire: true });
    const offers = [start(null), dawdler, start(null, 2)].map((world) => choosing(world).choice!.offer);
    expect(offers[1]).toEqual(offers[0]);
    expect(offers[2]).not.toEqual(offers[0]);
  });

  it('goes to two players in turn, and what one picks both get', () => {
    const world = choosing(start(null, 1, { seats: 2 }));
    choose(world, 0);
    choosing(world);
    choose(world, 0);
    expect(world.choice!.seat).toBe(1);
    world.step(joinInputs([IDLE_INPUT, { ...IDLE_INPUT, fire: true }]));
    expect(world.voyage!.loadout.modules).toHaveLength(2);
    expect(world.ships[1]!.traits).toEqual(world.ship.traits);
    expect(world.ship.traits).not.toEqual(start(null).ship.traits);
  });
});

describe('a lifeboat', () => {
  function jailerIn(world: GalagaWorld, stage: number) {
    hurry(world, () => world.level === stage);
    return waitFor(world, ({ kind, x }) => kind === 'jailer' && x > 60 && x < 160);
  }

  it('is dropped by a jailer, and once it is caught no other comes in that sector', () => {
    const world = start(null);
    destroy(world, jailerIn(world, 2));
    const boat = world.field.powerUps.find(({ kind }) => kind === 'lifeboat')!;
    until(
      world,
      () => boat.isGone,
      () => ({ ...SAFE, move: toward(world, boat.x) }),
    );
    expect(world.field.team.lifeboats).toBe(1);
    Object.assign(world.field, { fighters: [] });
    hurry(world, () => world.level === 4);
    expect(only(play(world, 900, SAFE), 'jailerSighted')).toEqual([]);
  });

  it('comes by once more if it got away', () => {
    expect(jailerIn(start(null), 4).cargo).toBe('lifeboat');
  });
});

describe('the ending', () => {
  it.each([
    [4, 'lonelyVictory', ['voyage-queen']],
    [5, 'homecoming', ['voyage-queen', 'voyage-homecoming']],
  ])('with %i lifeboats is %s', (lifeboats, ending, goals) => {
    const world = start(null);
    world.ship.player.lifeboats = lifeboats;
    hurry(world, () => world.campaign.phase.name === 'epilogue');
    play(world, EPILOGUE.leastTicks + 60, { fire: true });
    expect(world.outcome).toBe('playing');
    play(world, CHOICE.releaseTicks);
    step(world, { fire: true });
    expect([world.outcome, world.ending]).toEqual(['won', ending]);
    expect(goalsMet(world).filter((id) => /queen|home|hard|rush/.test(id))).toEqual(goals);
    expect(isRushOpen(bestsOfVoyage(world))).toBe(true);
  });

  it('is still a win if the run is ended during its picture', () => {
    const world = start(null, 1, { difficulty: 'hard' });
    hurry(world, () => world.campaign.phase.name === 'epilogue');
    step(world, { endRun: true });
    expect(world.outcome).toBe('won');
    expect(goalsMet(world)).toContain('voyage-hard');
  });
});

describe('practice', () => {
  it('is open only at what has been reached', () => {
    const world = start(null);
    hurry(world, () => world.level === 7, 1);
    const bests = bestsOfVoyage(world);
    expect(reachedIn(bests).filter(({ hasEntered }) => hasEntered)).toMatchObject([
      { sector: 'harbour', hasMetMothership: true },
      { sector: 'lane', hasMetMothership: false },
    ]);
    expect(isRushOpen(bests)).toBe(false);
  });

  it('starts with the modules that a voyage would have, and a win in it opens nothing', () => {
    const world = start(practiceLevel('nest', true));
    expect([world.level, world.voyage!.loadout.modules.length]).toEqual([25, 12]);
    hurry(world, isOver(world));
    expect([world.outcome, isRushOpen(bestsOfVoyage(world))]).toEqual(['won', false]);
    expect(goalsMet(world)).not.toContain('voyage-queen');
  });

  it('refuses a start that names no sector', () => {
    const level = { key: 'practice', name: 'Limbo', content: { kind: 'practice', sector: 'limbo' } };
    expect(() => start(level)).toThrow('A Voyage cannot start from "Limbo"');
  });
});

it('the boss rush is all eight motherships and nothing else', () => {
  const world = start(BOSS_RUSH);
  const stages = only(hurry(world, isOver(world)), 'stageStarted');
  expect(stages.map(({ kind }) => kind)).toEqual(Array(8).fill('mothership'));
  expect([new Set(world.voyage!.route).size, world.ending]).toEqual([8, 'rushWon']);
  expect(goalsMet(world)).toContain('voyage-rush');
});

it('each difficulty has faster dives and a tougher mothership than the one before', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) => {
    const world = start(practiceLevel('belt', true), 1, { difficulty });
    until(world, () => world.field.mothership);
    return [world.field.difficulty.divePxPerTick, world.field.mothership!.maxHealth];
  });
  for (const figure of [0, 1]) {
    expect(normal![figure]).toBeGreaterThan(easy![figure]!);
    expect(hard![figure]).toBeGreaterThan(normal![figure]!);
  }
});

it('Game Over tells the stage as the strip does, the route, and the modules with their combinations', () => {
  const modules = ['flak', 'magnet', 'arc'] as const;
  const departure = { kind: 'practice', sector: 'veil', atMothership: true, modules } as const;
  const { figures, breakdown } = new GalagaWorld(1, 'voyage', 1, 1, { departure }).summary;
  expect([figures[0], ...breakdown!.rows].map(({ label, value }) => `${label}: ${value}`)).toEqual([
    'Stage: 3-5',
    'The Veil: Reached',
    'Flak: Storm',
    'Magnet: Fitted',
    'Arc Coil: Storm',
  ]);
});
