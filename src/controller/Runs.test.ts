import { expect, test, vi } from 'vitest';
import { counterRules } from '../model/core/testing/counterRules';
import { NO_SCORES } from '../model/records/Scores';
import { DEFAULT_SETTINGS } from '../model/records/Settings';
import { play } from '../model/replay/testing/record';
import { Achievements } from './Achievements';
import { Records } from './Records';
import { Runs } from './Runs';

const GAME: any = { rules: counterRules, look: { accent: '#fff' } };
const CHOICE = { mode: 'up', level: null, ranked: true };
const TABLE = { game: 'counter', mode: 'up', level: null };

function setUp(disk = {}) {
  const written: string[] = [];
  const write = (what: string) => async () => Boolean(written.push(what));
  const storage = {
    storeScores: () => new Promise<boolean>((resolve) => setTimeout(() => resolve(write('scores')()))),
    storeSettings: write('settings'),
    storeProgress: async () => true,
    storeReplay: write('replay'),
    storeSave: (_game: string, save: unknown) => write(save === null ? 'no save' : 'save')(),
    setSaveAside: async () => void written.push('aside'),
    ...disk,
  };
  const records = new Records(storage, {
    scores: NO_SCORES,
    settings: DEFAULT_SETTINGS,
    saves: {},
    progress: {},
  });
  const [ask, post] = [vi.fn(), vi.fn()];
  const achievements = new Achievements(records, { post });
  return {
    runs: new Runs(records, achievements, { ask }, { post }, 7),
    records,
    achievements,
    written,
    ask,
    post,
  };
}

test('a finished run’s save is cleared only once its score is on disk', async () => {
  const { runs, records, written } = setUp();
  const { placing, replay } = runs.finish(play(runs.create(GAME, CHOICE), 30));
  await records.settled();
  expect(written).toEqual(['replay', 'scores', 'no save']);
  expect(records.book.entriesOf(placing!.table)[0]!.replay).toBe(replay.id);
});

test('Play Again at once does not lose the new run’s save to the clearing of the old', async () => {
  const { runs, records, written } = setUp();
  runs.finish(play(runs.create(GAME, CHOICE), 30));
  runs.begin(GAME, runs.create(GAME, CHOICE), () => {});
  await records.settled();
  expect(written).not.toContain('no save');
});

test('an assisted run is ranked in a table of its own', () => {
  const { runs, records } = setUp();
  const recorder = play(runs.create(GAME, CHOICE), 30);
  recorder.rewindTo(20);
  runs.finish(recorder);
  expect(
    [TABLE, { ...TABLE, assisted: true as const }].map((table) => records.book.entriesOf(table).length),
  ).toEqual([0, 1]);
});

test('practice is not ranked, and leaves the saved run alone', () => {
  const { runs, records, ask } = setUp();
  runs.save(play(runs.create(GAME, CHOICE), 5));
  const practice = runs.create(GAME, { ...CHOICE, ranked: false });
  runs.begin(GAME, practice, () => runs.save(play(practice, 30)));
  expect(runs.finish(practice).placing).toBeNull();
  expect(ask).not.toHaveBeenCalled();
  expect(records.saveOf('counter')?.ticks).toBe(5);
  expect(records.progressOf('counter').bests).toEqual({ count: practice.run.world.score });
});

test('a save from newer rules is left alone by Continue, and kept aside by a new game', () => {
  const { runs, records, written, ask, post } = setUp();
  records.storeSave({ ...runs.create(GAME, CHOICE).save(), rulesVersion: 9 });
  expect(runs.resume(GAME)).toBeNull();
  expect(post.mock.calls[0]![0].text).toContain('newer version');

  runs.begin(GAME, runs.create(GAME, CHOICE), () => {});
  expect(written).toEqual(['save']);
  ask.mock.calls[0]![0].actions[1][1]();
  expect(written).toEqual(['save', 'aside', 'save']);
});

test('a goal is announced once, and finished runs add up', () => {
  const { runs, records, achievements, post } = setUp();
  for (const ticks of [30, 300, 300]) {
    const recorder = play(runs.create(GAME, CHOICE), ticks);
    achievements.checkGoals(recorder.run);
    runs.finish(recorder);
  }
  expect(post.mock.calls.map(([notice]) => notice.text)).toEqual(['Goal met: Century!']);
  expect(records.progressOf('counter').totals).toEqual({ runs: 3, ticks: 630, Counted: 1260 });
});

test('a run whose score could not be written yet is still handed over to be cleared', async () => {
  const { runs, records, written } = setUp({ storeScores: async () => false });
  runs.finish(play(runs.create(GAME, CHOICE), 30));
  await records.settled();
  expect(written).toEqual(['replay', 'no save']);
});
