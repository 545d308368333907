// The life of a run on disk, through the whole controller.
import { afterEach, expect, test, vi } from 'vitest';
import { recorded } from '../../model/replay/testing/record';
import { FakeDesktop } from '../testing/FakeDesktop';
import { slowed } from '../testing/slowed';
import { counter, TestApp } from '../testing/TestApp';

afterEach(() => vi.restoreAllMocks());

async function lostAt(points: number, app?: TestApp) {
  app ??= await TestApp.launch({ launch: { game: 'counter' } });
  app.loseAfter(points);
  app.tap('Escape');
  await app.settle();
  return app;
}

function holding(save) {
  const desktop = new FakeDesktop();
  desktop.playing.saves = [save];
  return TestApp.launch({ desktop });
}

/** Makes every look at the clock find that 100 ms have passed. */
function slowMachine() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
}

test('a finished run’s save is cleared after its score and replay have been handed over', async () => {
  const { desktop } = await lostAt(30);
  expect(desktop.calls.slice(-3)).toEqual(['scores', 'replay', 'no save']);
  expect([desktop.records.scores.tables[0].entries[0].replay]).toEqual([...desktop.replays.keys()]);
});

test('a run whose score could not be written yet is still handed over to be cleared', async () => {
  const desktop = Object.assign(new FakeDesktop(), { storeScores: async () => false });
  await lostAt(30, await TestApp.launch({ desktop, launch: { game: 'counter' } }));
  expect(desktop.calls.slice(-2)).toEqual(['replay', 'no save']);
});

test('Play Again at once does not lose the new run’s save to the clearing of the old', async () => {
  const app = await TestApp.launch({ launch: { game: 'counter' } });
  app.loseAfter(30);
  app.tap('Escape');
  await app.press('Play Again');
  expect(app.desktop.playing.saves).toMatchObject([{ ticks: 0 }]);
});

test('practice is not ranked, leaves the saved run alone, and keeps its bests', async () => {
  const lobby = (_context, mode, exits) => ({
    name: 'lobby',
    open: () => exits.play({ mode, level: null, ranked: false }),
  });
  const { desktop } = await holding(recorded(5).save());
  const app = await TestApp.launch({ desktop, game: { ...counter, lobby } });
  await app.press('Play');
  await lostAt(30, app);
  expect(app.text).toContain('Practice is not ranked');
  const { saves, progress } = desktop.playing;
  expect([desktop.scores.tables, saves[0].ticks, progress.counter.bests.count]).toEqual([[], 5, 30]);
});

test('a goal is announced as it is met, and finished runs add up', async () => {
  const app = await lostAt(30);
  await app.press('Play Again');
  app.run(100);
  expect(app.text).toContain('Goal met: Century!');
  await lostAt(20, app);
  expect([app.text.includes('Goal met: Century!'), app.text.includes('Goal met\nCentury')]).toEqual([
    false,
    true,
  ]);
  expect(app.desktop.playing.progress.counter.totals).toEqual({ runs: 2, ticks: 150, Counted: 150 });
});

test('a save from newer rules is left alone by Continue, and kept aside by a new game', async () => {
  const app = await holding({ ...recorded(5).save(), rulesVersion: 9 });
  await app.press('Continue', 'Play');
  expect([app.text, app.desktop.calls]).toEqual([expect.stringContaining('newer version'), []]);
  await app.press('Start New Game');
  expect(app.desktop.calls).toEqual(['aside', 'save']);
});

test('a save that cannot be continued gives way to its good copy', async () => {
  const copy = recorded(5).save();
  const app = await holding({ ...copy, snapshot: '{"$class":"Unheard"}', chapters: [] });
  app.desktop.goodCopy = copy;
  await app.press('Continue');
  expect([app.screen, app.score, app.desktop.calls]).toEqual(['game', copy.score, ['aside']]);
});

test('a fault in a run is counted against its save', async () => {
  const readInput = () => {
    throw new Error('A fault.');
  };
  const app = await TestApp.launch({ game: { ...counter, readInput }, launch: { game: 'counter' } });
  app.run(2);
  expect([app.screen, app.desktop.calls]).toEqual(['main-menu', ['save', 'crash']]);
});

test('a save of another layout is rebuilt behind a progress bar, and stored anew', async () => {
  const save = recorded(12).save();
  const app = await holding({ ...save, layout: null, snapshot: '{}' });
  slowMachine();
  await app.press('Continue');
  expect(app.frame.dialog.scene.widgets.map(({ element }) => element?.attributes?.role)).toContain(
    'progressbar',
  );
  await vi.waitUntil(() => app.screen === 'game');
  expect([app.score, app.desktop.playing.saves[0]]).toEqual([save.score, save]);
});

test('cancelling that leaves the save as it was', async () => {
  const app = await holding({ ...recorded(600).save(), layout: null });
  slowMachine();
  await app.press('Continue', 'Cancel');
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect([app.screen, app.desktop.calls, app.frame.labels.includes('Continue')]).toEqual([
    'main-menu',
    [],
    true,
  ]);
});

test('a stored replay of another layout is rebuilt, and stored anew under its id', async () => {
  const app = await lostAt(30);
  const [[id, replay]] = app.desktop.replays;
  app.desktop.replays.set(id, { ...replay, layout: null });
  await app.press('Main Menu', 'Watch');
  expect([app.screen, [...app.desktop.replays]]).toEqual(['replay', [[id, { ...replay, name: 'Player' }]]]);
});

test('a double click on Watch opens one replay, and one that is slow to open does not interrupt a game', async () => {
  const app = await lostAt(30);
  let answer = slowed(app.desktop, 'readReplay');
  await app.press('Main Menu', 'Watch', 'Watch');
  await answer();
  await app.press('Back');
  expect(app.screen).toBe('main-menu');

  answer = slowed(app.desktop, 'readReplay');
  await app.press('Watch', 'Play');
  await answer();
  expect(app.screen).toBe('game');
});

test('Play Again keeps a chosen seed, and draws another for one that was not', async () => {
  for (const seed of [7, undefined]) {
    const app = await TestApp.launch({ launch: { game: 'counter', seed } });
    const first = app.desktop.playing.saves[0];
    await (await lostAt(5, app)).press('Play Again');
    const isSame = app.desktop.playing.saves[0].seed === first.seed;
    expect([first.options.isSeedChosen, isSame]).toEqual([seed === 7, seed === 7]);
  }
});
