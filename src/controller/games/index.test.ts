// What the shell counts on in every game. A new game is covered by being listed.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MAX_SEED } from '../../model/core/Random';
import { Run } from '../../model/core/Run';
import { ALL_RULES } from '../../model/games';
import { savedRunSchema } from '../../model/records/SavedRun';
import { restoreRun, saveRun } from '../../model/records/saves';
import { Recorder } from '../../model/replay/Recorder';
import { verifyReplay } from '../../model/replay/verifyReplay';
import { contrastOf } from '../../view/testing/contrastOf';
import { silentContext, withoutCanvas } from '../../view/testing/withoutCanvas';
import { SURFACES } from '../../view/theme';
import { Bindings } from '../input/Bindings';
import { reservedUseOf } from '../input/codes';
import { SHELL_ACTIONS } from '../input/shellActions';
import { variantsOf } from '../testing/variants';
import { loadGames } from '.';

const GAMES = await loadGames();

const seeds = fc.integer({ min: 0, max: MAX_SEED });

/** `npm run soak` tries more. */
const SAVES_TRIED = process.env.npm_lifecycle_event === 'soak' ? 16 : 4;

afterEach(() => vi.unstubAllGlobals());

test('the headless tool finds the games of the Main Menu, in its order', () => {
  expect(ALL_RULES).toEqual(GAMES.map(({ rules }) => rules));
});

describe.each(variantsOf(GAMES))('%s', (_name, { rules, look, seats, start, autopilot, randomPilot }) => {
  const played = (seed: number, ticks: number, pilot = autopilot()) => {
    const run = start(seed);
    while (run.ticks < ticks && !run.isOver) run.step(pilot.decide(run.world));
    return run;
  };

  /** The autopilot's first 1,900 inputs on seed 6. Its thinking costs more than the game does, so tests share it. */
  let rehearsed: any[] | undefined;
  const rehearsal = () => {
    if (rehearsed !== undefined) return rehearsed;
    const [run, pilot] = [start(6), autopilot()];
    for (rehearsed = []; run.ticks < 1900 && !run.isOver; run.step(rehearsed.at(-1)))
      rehearsed.push(pilot.decide(run.world));
    return rehearsed;
  };

  test('for any inputs and any tick, save and restore continues identically', () => {
    const property = fc.property(seeds, fc.nat(2400), fc.boolean(), (seed, tick, skilled) => {
      const original = played(seed, tick, skilled ? undefined : randomPilot(seed));
      const stored = savedRunSchema.parse(JSON.parse(JSON.stringify(saveRun(original))));
      const restored = restoreRun(rules, stored);
      expect([restored.ticks, restored.hash()]).toEqual([original.ticks, original.hash()]);

      const pilot = randomPilot(seed + 1);
      const inputs = Array.from({ length: 300 }, () => pilot.decide(null));
      const eventsOf = (run: Run) => JSON.stringify(inputs.map((input) => run.step(input)));
      expect(eventsOf(restored)).toBe(eventsOf(original));
      expect(restored.hash()).toBe(original.hash());
    });
    fc.assert(property, { seed: 2030, numRuns: SAVES_TRIED });
  });

  test('a run that was rewound, saved and continued has a replay that verifies', () => {
    let recorder = new Recorder(start(6));
    for (const input of rehearsal()) recorder.step(input);
    recorder.rewindTo(recorder.run.ticks - 250);
    recorder = Recorder.restore(rules, recorder.save());
    const pilot = autopilot();
    while (recorder.run.ticks < 2000 && !recorder.run.isOver) recorder.step(pilot.decide(recorder.run.world));
    expect(verifyReplay(rules, recorder.toReplay(''))).toEqual({
      result: recorder.run.result(),
      differences: [],
    });
  });

  test('drawing it, and showing its controls, leaves a world unchanged', () => {
    withoutCanvas();
    const [watched, unwatched] = [start(6), start(6)];
    const view = look.createView();
    const options = { blend: 0.5, reducedMotion: false, bestScore: 0, labelFor: () => 'Z' };
    const levelBefore = JSON.stringify(watched.setup.level);
    for (let tick = 0; tick < 900; tick++) {
      const input =
        tick < 880 ? (rehearsal()[tick] ?? rules.idleInput) : { ...rules.idleInput, endRun: true };
      unwatched.step(input);
      view.advance(watched.world, watched.step(input));
      look.soundtrack.ambienceOf(watched.world);
      if (tick % 30 !== 29) continue;
      view.draw(silentContext(), watched.world, options);
      view.overlay?.(watched.world, options)?.compose(() => {});
    }
    expect([watched.hash(), JSON.stringify(watched.setup.level)]).toEqual([unwatched.hash(), levelBefore]);
  });

  test('its autopilot and its random hands give only what a player could', () => {
    const masher = randomPilot(3);
    const inputs = [...rehearsal(), ...Array.from({ length: 1800 }, () => masher.decide(null))];
    expect(inputs.filter((input) => !rules.inputSchema.safeParse(input).success)).toEqual([]);
  });

  test('a run for two reports each seat, and scores their total', () => {
    const { score, summary } = played(2, 900).world;
    expect(summary.seats?.reduce((sum, seat) => sum + seat.score, 0)).toBe(seats === 2 ? score : undefined);
  });

  test('a new game is a new world: nothing leaks from the one before', () => {
    const fresh = start(9).hash();
    const first = played(9, 600).hash();
    expect([start(9).hash(), played(9, 600).hash()]).toEqual([fresh, first]);
  });

  test('End Run keeps the score, and an ended world is still', () => {
    const { world } = played(4, 900);
    const { score } = world;
    world.step({ ...rules.idleInput, endRun: true });
    expect(world.outcome).not.toBe('playing');
    expect(world.score).toBeGreaterThanOrEqual(score);
    expect(world.summary.reason).not.toBe('');

    const ended = world.snapshot();
    const pilot = randomPilot(4);
    for (let tick = 0; tick < 120; tick++) expect(world.step(pilot.decide(null))).toEqual([]);
    expect(world.snapshot()).toEqual(ended);
  });
});

describe.each(GAMES.map((game) => [game.rules.id, game] as const))('%s', (_id, { actions, look, rules }) => {
  test('none of its intents takes just any number', () => {
    for (const intent of Object.keys(rules.idleInput))
      expect(rules.inputSchema.safeParse({ ...rules.idleInput, [intent]: 1.5 }).success, intent).toBe(false);
  });

  test('its default controls have no conflict, and leave the shell’s keys alone', () => {
    const bindings = new Bindings({ ...actions, ...SHELL_ACTIONS });
    expect(bindings.warning((code) => code)).toBeNull();
    expect(Object.keys(actions).flatMap((action) => bindings.codesOf(action).filter(reservedUseOf))).toEqual(
      [],
    );
  });

  test('its How to Play names only actions that exist', () => {
    const named = look.helpTopics.flatMap(({ text }) =>
      [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]),
    );
    expect(named.length).toBeGreaterThan(0);
    expect(Object.keys(actions)).toEqual(expect.arrayContaining(named));
  });

  test('it has six to eight goals in each group, with ids of their own, and none is met by starting', () => {
    expect(new Set(rules.goals.map(({ id }) => id)).size).toBe(rules.goals.length);
    for (const group of new Set([undefined, ...rules.goals.map(({ mode }) => mode)]))
      expect([6, 7, 8]).toContain(rules.goals.filter(({ mode }) => mode === group).length);
    for (const { id: mode } of rules.modes) {
      const { world } = Run.start(rules, { mode, seed: 1, level: null, ranked: true });
      expect(rules.goals.filter((goal) => goal.isMet(world))).toEqual([]);
    }
  });

  test('its colour reads on every surface', () => {
    for (const surface of Object.values(SURFACES))
      expect(contrastOf(look.accent, surface)).toBeGreaterThanOrEqual(4.5);
  });
});
