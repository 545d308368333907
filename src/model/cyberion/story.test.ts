import { describe, expect, it, vi } from 'vitest';
import { EventQueue } from '../core/EventQueue';
import type { Pilot } from '../core/GameRules';
import { RandomPilot } from '../core/RandomPilot';
import type { CyberionInput } from './CyberionInput';
import type { CyberionWorld } from './CyberionWorld';
import { adventureOf } from './files/adventureOf';
import { Journey } from './Journey';
import { SceneMap } from './panels/SceneMap';
import { ANY, CUES } from './story/cues';
import type { Line } from './story/Line';
import { creatureOf, keyOf } from './story/Subject';
import { Brawler } from './testing/Brawler';
import { autoplay, folderOf } from './testing/play';
import { rules, tablesIn } from './testing/shipped';

const setup = { seed: 1, mode: 'story', level: rules.defaultLevel!('story') };
const adventure = adventureOf(setup.level!);
const { scenes, items, creatures, pictures, script } = adventure;
const goalsMetIn = (world: CyberionWorld) =>
  rules.goals!.filter((goal) => goal.isMet(world)).map(({ id }) => id);

describe('the shipped story', () => {
  it('has three endings that can be reached, a walkthrough with no fight in it, and no warning', async () => {
    const read = await rules.levelReader!.read(folderOf(tablesIn('silent-planet')));
    const { walkthrough, ...facts } = read.facts() as any;
    expect(read.warnings).toEqual([]);
    expect(facts).toMatchObject({ completable: true, endings: 3, decided: true });
    expect(walkthrough.filter((step) => step.startsWith('Beat'))).toEqual([]);
  });

  it('has 40 scenes, 25 objects, 20 creatures with a picture each, and five moments on real ways', () => {
    expect(scenes.length).toBeGreaterThanOrEqual(40);
    expect(items.length).toBeGreaterThanOrEqual(25);
    expect(creatures.length).toBeGreaterThanOrEqual(20);
    expect(new Set(creatures.map(({ picture }) => picture)).size).toBe(creatures.length);
    const ways = scenes.flatMap(({ id, exits }) =>
      exits.map(({ direction }) => `moment/mm${id}${direction[0]}`),
    );
    expect(ways.filter((way) => pictures.has(way))).toHaveLength(5);
  });

  it('has a place that mends in each of five regions', () => {
    const regions = new Set(scenes.map(({ region }) => region));
    expect(regions.size).toBe(5);
    expect(new Set(scenes.filter(({ rest }) => rest).map(({ region }) => region))).toEqual(regions);
  });

  it('can be walked back along every way, and lies flat on the map', () => {
    const back = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;
    for (const { id, exits } of scenes) {
      for (const { direction, to } of exits)
        expect(scenes.find((scene) => scene.id === to)!.exitTo(back[direction])).toBe(id);
    }
    const journey = new Journey(adventure);
    for (const { id } of scenes) journey.memory.map(id);
    // No way leads to the other two endings: a line does.
    expect(new SceneMap(journey).squares).toHaveLength(scenes.length - 2);
  });

  it('has a checkpoint wherever he mends, and on coming into each region', () => {
    const entrances = scenes.filter(({ id, region }) =>
      scenes.some((from) => from.id < id && from.region !== region && from.exits.some(({ to }) => to === id)),
    );
    expect(entrances).toHaveLength(4);
    for (const { name, isCheckpoint } of [...entrances, ...scenes.filter(({ rest }) => rest)])
      expect(isCheckpoint, name).toBe(true);
  });

  it('gives every hostile creature a peaceful answer, a tell and a feint', () => {
    for (const { id, name, tell, feint } of creatures.filter(({ isHostile }) => isHostile))
      expect([script.canSolve(creatureOf(id)), !!tell, !!feint], name).toEqual([true, true, true]);
  });

  it('has two nudges for every puzzle, and a reply of its own to any wrong object', () => {
    const traders = creatures.filter(({ wants }) => wants !== 0).map(({ id }) => creatureOf(id));
    const puzzles = new Map(
      [...traders, ...script.lines.flatMap(({ solves }) => solves)].map((one) => [keyOf(one), one]),
    );
    expect(puzzles.size).toBeGreaterThanOrEqual(10);
    for (const [key, puzzle] of puzzles) {
      const hints = script.lines.filter(({ who, when }) => when === 'hint' && who && keyOf(who) === key);
      expect(hints.length, adventure.nameOf(puzzle)).toBeGreaterThanOrEqual(2);
      if (puzzle.kind === 'creature') expect(script.linesFor(CUES.use(ANY, puzzle)), key).not.toEqual([]);
    }
  });

  describe('a puzzle of replies', () => {
    const start = new Journey(adventure);
    const waysFrom = (question: string): Line[][] =>
      start
        .linesFor(CUES.reply(question))
        .flatMap((line) => (line.asks === '' ? [[]] : waysFrom(line.asks)).map((rest) => [line, ...rest]));
    const solves = (way: Line[]) => way.some((line) => line.solves.length > 0);
    // Where an object starts the talk, finding that object is the puzzle.
    const puzzles = script.lines
      .filter(({ when, asks }) => asks !== '' && when !== 'reply' && when !== 'use')
      .map(({ asks }) => [asks, waysFrom(asks)] as const)
      .filter(([, ways]) => ways.some(solves));

    it('stands in seven places', () => expect(puzzles).toHaveLength(7));

    it.each(puzzles)(
      '%s has one answer in 25 or more, and never says which reply was wrong',
      (_name, ways) => {
        const [answer, ...others] = ways.filter(solves);
        const guesses = ways.filter(({ length }) => length === answer!.length);
        expect([others, guesses.length >= 25]).toEqual([[], true]);
        const heard = new Map<string, string>();
        for (const [step, line] of guesses.flatMap((way) => [...way.entries()])) {
          if (line.solves.length > 0) continue;
          const offered = start.linesFor(CUES.reply(line.asks)).map(({ reply }) => reply);
          const [choice, response] = [`${step} ${line.reply}`, `${line.text} ${offered.join()}`];
          expect(response).toBe(heard.get(choice) ?? response);
          heard.set(choice, response);
        }
      },
    );
  });

  it('has nobody who asks for a thing and names its place', () => {
    const places = scenes.map(({ name }) => name.replace(/^The /, '').toLowerCase());
    for (const { id, name, wants, lines } of creatures) {
      const gifts = script.lines.filter(
        ({ who, solves }) => who?.kind === 'creature' && who.id === id && solves.length > 0,
      );
      const wanted = [...(wants ? [wants] : []), ...gifts.flatMap((line) => line.items)];
      const request = `${lines.answer} ${script.linesFor(CUES.talk(id)).at(-1)?.text}`.toLowerCase();
      const namesThing = wanted.some((item) => request.includes(adventure.item(item).name.toLowerCase()));
      expect(namesThing && places.some((place) => request.includes(` ${place}`)), name).toBe(false);
    }
  });
});

describe('playing it', () => {
  /** The goals that are met on the way. */
  function goalsOf(pilot: Pilot<CyberionWorld, CyberionInput>, seed: number) {
    const met = new Set<string>();
    const world = rules.createWorld({ ...setup, seed });
    while (world.outcome === 'playing' && world.ticks < 100_000) {
      if (world.step(pilot.decide(world)).length > 0) goalsMetIn(world).forEach((id) => met.add(id));
    }
    return [...met];
  }

  it('the autopilot rings in the morning, helps everyone and kills nobody', () => {
    expect(goalsOf(rules.createAutopilot(), 1)).toEqual(
      expect.arrayContaining(['ending', 'every-scene', 'every-trade', 'every-voice', 'few-fights']),
    );
  });

  it('Disturbing the Peace is met by fighting whatever attacks, and Handle with Care is not', () => {
    const met = goalsOf(new Brawler('watchful'), 4);
    expect(met).toEqual(expect.arrayContaining(['ending', 'every-hostile']));
    expect(met).not.toContain('few-fights');
  });

  it('Hairline is met by never guarding', () => {
    expect(
      [2, 3, 4, 5, 6, 7].some((seed) => goalsOf(new Brawler('heedless'), seed).includes('hairline')),
    ).toBe(true);
  });

  it('In One Piece is met by a run that is never hurt enough to eat', () => {
    const pilot = rules.createAutopilot();
    const unhurt = { decide: (world) => ({ ...pilot.decide(world), invincible: true }) };
    expect(goalsOf(unhurt, 1)).toContain('one-piece');
  });

  it('goes the same way when every event is thrown away', () => {
    const heard = autoplay(null, 1).snapshot();
    const emit = vi.spyOn(EventQueue.prototype, 'emit').mockImplementation(() => {});
    const unheard = autoplay(null, 1).snapshot();
    emit.mockRestore();
    expect(unheard).toEqual(heard);
  });

  it('is the only adventure in which goals count, however large another is', () => {
    const levels = [setup.level, { ...setup.level, key: 'a copy' }];
    expect(levels.map((level) => rules.isHomeMade!({ ...setup, level } as any, null as any))).toEqual([
      false,
      true,
    ]);
  });

  it('no goal is met at the start', () => expect(goalsMetIn(rules.createWorld(setup))).toEqual([]));

  it('random input never breaks it, and a world restored at any tick continues identically', () => {
    for (let seed = 0; seed < 12; seed++) {
      const [pilot, world] = [new RandomPilot(rules, seed), rules.createWorld({ ...setup, seed })];
      let twin = rules.createWorld({ ...setup, seed });
      for (let tick = 0; tick < 6000; tick++) {
        const input = pilot.decide();
        world.step(input);
        twin.step(input);
        if (tick % 37 === 0) twin = rules.restoreWorld(JSON.parse(JSON.stringify(twin.snapshot())), setup);
      }
      expect(twin.snapshot()).toEqual(world.snapshot());
    }
  });
});
