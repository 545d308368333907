import { expect, test, vi } from 'vitest';
import { Random } from '../core/Random';
import { Run } from '../core/Run';
import { COUNTER_SETUP, counterRules, CounterWorld } from '../core/testing/counterRules';
import { unpack } from '../records/compression';
import { savedRunSchema } from '../records/SavedRun';
import { saveRun } from '../records/saves';
import { Recorder } from './Recorder';
import { ReplayPlayer } from './ReplayPlayer';
import { doubledRules, play, recorded } from './testing/record';
import { verifyReplay } from './verifyReplay';

const reloaded = (recorder: Recorder, rules: any = counterRules) =>
  Recorder.restore(rules, savedRunSchema.parse(JSON.parse(JSON.stringify(recorder.save()))));

test('a replay has a snapshot every 30 s and at the end', () => {
  const { chapters } = recorded(4000).toReplay('');
  expect(chapters.filter(({ snapshot }) => snapshot !== null).map(({ tick }) => tick)).toEqual([
    0, 1800, 3600, 4000,
  ]);
});

test('saving and continuing, on a chapter’s edge too, leaves the replay as it would have been', () => {
  const interrupted = play(reloaded(play(reloaded(recorded(1800)), 700)), 1500);
  expect(interrupted.toReplay('')).toEqual(recorded(4000).toReplay(''));
});

test('a large snapshot is packed over the next ticks, and comes out as if it had been packed at once', () => {
  const ballast = Array.from({ length: 30_000 }, (_, index) => index);
  const start = () => {
    const run = Run.start(counterRules, COUNTER_SETUP);
    run.world.snapshot = () => ballast;
    return new Recorder(run);
  };
  const recorder = start();
  const { last } = (recorder as any).recording;
  play(recorder, 2);
  expect(last.isPacking).toBe(true);
  play(recorder, 13);
  expect(last.isPacking).toBe(false);
  const { snapshot } = recorder.save().chapters[0];
  expect(snapshot).toBe(start().save().chapters[0].snapshot);
  expect(JSON.parse(unpack(snapshot))).toEqual(ballast);
});

test('a save is cheap once a second, and shares its snapshot with that second’s bookmark', () => {
  const recorder = recorded(59);
  const snapshots = vi.spyOn(recorder.run.world, 'snapshot');
  expect([recorder.isCheapToSave, play(recorder, 1).isCheapToSave]).toEqual([false, true]);
  recorder.save();
  expect([play(recorder, 1).isCheapToSave, snapshots.mock.calls.length]).toEqual([false, 1]);
});

test.each([1, 59, 60, 200, 201, 1800])(
  'a rewind of %i ticks gives the world as it was, and marks the run',
  (back) => {
    for (const recorder of [recorded(2000), reloaded(recorded(2000))]) {
      expect(recorder.standing.assisted).toBe(false);
      recorder.rewindTo(2000 - back);
      expect(recorder.run.result()).toEqual(recorded(2000 - back).run.result());
      expect(reloaded(recorder).standing.assisted).toBe(true);
    }
  },
);

test('rewinds together reach no further than 30 s', () => {
  const recorder = recorded(5000);
  recorder.rewindTo(4000);
  play(recorder, 10).rewindTo(0);
  expect(recorder.run.ticks).toBe(3200);
});

test('a rewind undoes a death, and the replay shows only what finally stood', () => {
  const recorder = recorded(1900);
  recorder.step({ add: 0, jump: true } as any);
  expect(recorder.run.isOver).toBe(true);
  recorder.rewindTo(1700);
  for (let tick = 0; tick < 300; tick++) recorder.step({ add: 9 } as any);
  recorder.rewindTo(1930);

  const { result, differences } = verifyReplay(counterRules, recorder.toReplay(''));
  expect(differences).toEqual([]);
  expect(result).toMatchObject({ outcome: 'playing', score: recorded(1700).run.world.score + 230 * 9 });
});

test('invincibility marks a run as assisted', () => {
  const recorder = recorded(5);
  recorder.step({ add: 0, jump: true, invincible: true } as any);
  expect([recorder.run.isOver, recorder.standing.assisted]).toEqual([false, true]);
});

test('in a game that changed its rules in place, a save is upgraded and goes on, and cannot be rewound into them', () => {
  const recorder = play(reloaded(recorded(1000), doubledRules), 100);
  expect(recorder.run.world).toHaveProperty('doubled', true);
  expect(recorder.save().chapters.map(({ rulesVersion }) => rulesVersion)).toEqual([1, 2]);
  expect(recorder.earliestTick).toBe(1000);
});

test('a save from newer rules, or of an unknown mode, is refused with its cause', () => {
  const save = recorded(1).save();
  expect(() => Recorder.restore(counterRules, { ...save, rulesVersion: 2 })).toThrow('newer version');
  expect(() => Recorder.restore(counterRules, { ...save, mode: 'down' })).toThrow(
    'Counter has no mode "down"',
  );
});

test('a save with no recording is recorded from there on, which can be watched but not verified', () => {
  const replay = play(Recorder.restore(counterRules, saveRun(recorded(100).run)), 50).toReplay('');
  expect(new ReplayPlayer(counterRules, replay)).toMatchObject({ startTick: 100, endTick: 150 });
  expect(() => verifyReplay(counterRules, replay)).toThrow('Cannot check it');
});

test('a huge world’s recording stays bounded, and still seeks and verifies', () => {
  const random = new Random(1);
  const ballast = Array.from({ length: 60_000 }, () => random.integer(0, 2 ** 30).toString(36)).join('');
  const rules = { ...counterRules, createWorld: () => Object.assign(new CounterWorld(7), { ballast }) };
  const replay = play(new Recorder(Run.start(rules, COUNTER_SETUP)), 20 * 1800).toReplay('');
  expect(replay.chapters.filter(({ snapshot }) => snapshot === null).length).toBeGreaterThan(5);
  expect(JSON.stringify(replay).length).toBeLessThan(5_000_000);

  const player = new ReplayPlayer(rules, replay);
  player.seek(3000);
  expect(player.run.world.score).toBe(recorded(3000).run.world.score);
  expect(verifyReplay(rules, replay).differences).toEqual([]);
});
