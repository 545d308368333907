import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Run } from '../core/Run';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { COUNTER_SETUP, counterRules, CounterWorld } from '../core/testing/counterRules';
import { pack } from '../records/compression';
import { readRecord, recordText } from '../records/readRecord';
import { SAVED_RUN_FORMAT, withChecksum } from '../records/SavedRun';
import { complete, openReplay, openSave } from './rebuild';
import { Recorder } from './Recorder';
import { ReplayPlayer } from './ReplayPlayer';
import { play, recorded } from './testing/record';
import { verifyReplay } from './verifyReplay';

/** As another build would have written it, with a field that has since been renamed. */
function fromOtherLayout(stored) {
  const snapshot = JSON.stringify({ $class: 'CounterWorld', points: 5 });
  const chapters = stored.chapters.map((chapter) => ({ ...chapter, snapshot: pack(snapshot) }));
  return { ...stored, layout: 'other', chapters, ...('snapshot' in stored && { snapshot }) };
}

describe('snapshots of another layout are never opened', () => {
  test('a save is rebuilt from its inputs, with progress, into the save that it would be today', () => {
    const recorder = recorded(2500);
    recorder.rewindTo(2000);
    const save = recorder.save();
    const progress = [...openSave(counterRules, fromOtherLayout(save))];
    expect([progress[999], progress.at(-1)]).toEqual([0.5, 1]);
    expect(complete(openSave(counterRules, fromOtherLayout(save))).save()).toEqual(save);
  });

  test('a replay verifies as it is, and is rebuilt to be watched', () => {
    const replay = recorded(4000).toReplay('Ada');
    const old = fromOtherLayout({ ...replay, result: { ...replay.result, hash: 'of its day' } });
    expect(verifyReplay(counterRules, old).differences).toEqual([]);
    expect(complete(openReplay(counterRules, old))).toEqual(replay);
  });

  test.each([
    ['score', { score: 1 }],
    ['ticks', { ticks: 1999 }],
  ])('a save whose inputs do not lead to its %s is refused', (_what, change) => {
    const save = fromOtherLayout({ ...recorded(2000).save(), ...change });
    expect(() => complete(openSave(counterRules, save))).toThrow('do not lead to its score');
  });

  test('and so is one that strays from a chapter’s digest on the way', () => {
    const save = fromOtherLayout(recorded(2000).save());
    save.chapters[1].digest = 'elsewhere';
    expect(() => complete(openSave(counterRules, save))).toThrow('do not lead to its score');
  });
});

test('current snapshots are used at once', () => {
  const recorder = recorded(2000);
  expect([...openSave(counterRules, recorder.save())]).toEqual([]);
  const replay = recorder.toReplay('');
  expect(complete(openReplay(counterRules, replay))).toBe(replay);
});

describe('when a mode has a second version', () => {
  const newer = {
    ...counterRules,
    modes: [{ ...counterRules.modes[0], rulesVersion: 2 }],
    createWorld: ({ seed, rulesVersion }) =>
      Object.assign(new CounterWorld(seed), { score: rulesVersion === 2 ? 1000 : 0 }),
  } as any;

  test('a new run takes it, and an earlier release refuses that run', () => {
    const replay = recorded(10, newer).toReplay('');
    expect([replay.rulesVersion, replay.result.score]).toEqual([2, 1000 + recorded(10).run.world.score]);
    expect(() => new ReplayPlayer(counterRules, replay)).toThrow('newer version');
  });

  test('an old save goes on under its own, and its replay verifies', () => {
    const recorder = play(complete(openSave(newer, fromOtherLayout(recorded(100).save()))), 100);
    const { result, differences } = verifyReplay(newer, recorder.toReplay(''));
    expect([result.score, differences]).toEqual([recorded(200).run.world.score, []]);
  });
});

describe('a run’s options', () => {
  const options = { difficulty: 'hard', seats: 2, isSeedChosen: true } as const;

  test('reach its world, and outlast a save', () => {
    const seen: unknown[] = [];
    const rules = {
      ...counterRules,
      modes: [{ ...counterRules.modes[0], hasDifficulties: true, hasTwoSeats: true }],
      createWorld: (setup) => (seen.push(setup.options), counterRules.createWorld(setup)),
    } as any;
    const save = play(new Recorder(Run.start(rules, { ...COUNTER_SETUP, options })), 5).save();
    complete(openSave(rules, fromOtherLayout(save)));
    expect(seen).toEqual([options, options]);
  });

  test.each([
    [{ difficulty: 'hard' }, 'Counter\'s Up has no difficulty "hard".'],
    [{ seats: 2 }, "Counter's Up is for one player."],
  ])('are refused by name where the mode lacks them: %j', (option, cause) => {
    const setup = { ...COUNTER_SETUP, options: { ...DEFAULT_OPTIONS, ...option } as any };
    expect(() => Run.start(counterRules, setup)).toThrow(cause);
  });
});

test('no changed character in a save’s file changes the save unnoticed', () => {
  const save = withChecksum(recorded(200).save());
  const text = recordText(save, SAVED_RUN_FORMAT);
  const property = fc.property(
    fc.nat(text.length - 1),
    fc.constantFrom(...'019azAZ'.split('')),
    (at, character) => {
      const reading = readRecord(text.slice(0, at) + character + text.slice(at + 1), SAVED_RUN_FORMAT);
      expect(reading.kind === 'sound' ? reading.data : save).toEqual(save);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a replay marks its game’s chosen events, and forgets those that were rewound', () => {
  const rules = { ...counterRules, milestones: { counted: 'boss' } } as any;
  const recorder = recorded(3, rules);
  recorder.rewindTo(2);
  expect(recorder.toReplay('').milestones).toEqual([1, 2].map((tick) => ({ tick, kind: 'boss' })));
});
