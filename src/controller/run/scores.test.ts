// No score is lost by surprise, and the records are worth reading: through the whole controller.
import { describe, expect, test } from 'vitest';
import { reaching } from '../../model/core/reaching';
import { counter, listingOf, TestApp } from '../testing/TestApp';

const inGame = (options = {}) => TestApp.launch({ launch: { game: 'counter' }, ...options });

/** Each table's scores, by whether it is the assisted one. */
const scoresOf = ({ desktop }: TestApp) =>
  Object.fromEntries(
    desktop.scores.tables.map(({ assisted, entries }) => [
      assisted ? 'assisted' : 'honest',
      entries.map(({ score }) => score),
    ]),
  );

async function withSettings(settings, options = {}) {
  const { desktop } = await TestApp.launch();
  await desktop.storeProfile(desktop.playing.id, { settings });
  return inGame({ desktop, ...options });
}

async function atGameOver(points: number, options = {}) {
  const app = await inGame(options);
  app.loseAfter(points);
  app.tap('Escape');
  await app.settle();
  return app;
}

describe('after the last life', () => {
  test('the score and its replay are stored on that very tick', async () => {
    const app = await inGame();
    app.loseAfter(50);
    expect([scoresOf(app), app.desktop.replays.size, app.desktop.playing.saves]).toEqual([
      { honest: [50] },
      1,
      [],
    ]);
    expect(app.text).toContain('Your score is stored. A rewound run is ranked as assisted.');
  });

  test('a rewind keeps that score, and goes on as a separate, assisted run that counts only its own part', async () => {
    const app = await inGame();
    app.loseAfter(50);
    app.hold('KeyR', 10);
    app.loseAfter(40);
    app.run(180);
    expect([app.screen, scoresOf(app)]).toEqual(['game-over', { honest: [50], assisted: [70] }]);
    expect(app.desktop.playing.progress.counter.totals).toEqual({ runs: 2, ticks: 70, Counted: 70 });
    expect([...app.desktop.replays.values()].map(({ assisted }) => assisted)).toEqual([false, true]);
  });

  test('that holds across closing the window in the middle of the rewind', async () => {
    const first = await inGame();
    first.loseAfter(50);
    first.key('keydown', 'KeyR');
    first.run(10);
    await first.receive({ type: 'closing' });

    const app = await TestApp.launch({ desktop: first.desktop });
    await app.press('Continue', 'Resume');
    app.loseAfter(40);
    expect([scoresOf(app), app.desktop.playing.progress.counter.totals.ticks]).toEqual([
      { honest: [50], assisted: [70] },
      70,
    ]);
  });
});

describe('rewind', () => {
  test('the first says what it costs and holds the game still; let go, and it has cost nothing', async () => {
    const app = await inGame();
    app.run(100);
    app.key('keydown', 'KeyR');
    app.run(150);
    expect([app.score, app.text]).toEqual([111, expect.stringContaining('would be ranked as assisted')]);
    app.key('keyup', 'KeyR');
    app.loseAfter(9);
    expect([scoresOf(app), app.desktop.playing.profile.settings.hasSeenRewindWarning]).toEqual([
      { honest: [120] },
      false,
    ]);
  });

  test('held on, it takes hold, and that profile is not warned again', async () => {
    const app = await inGame();
    app.run(100);
    app.hold('KeyR', 201);
    expect(app.score).toBe(91);
    app.tap('Escape');
    await app.press('Restart', 'Start New Game');
    app.run(100);
    app.hold('KeyR', 21);
    expect(app.score).toBe(91);
  });

  test('turned off, the key does nothing, and a loss does not offer it', async () => {
    const app = await withSettings({ rewind: false });
    app.hold('KeyR', 300);
    app.loseAfter(5);
    app.hold('KeyR', 30);
    expect([app.score, scoresOf(app), app.text.includes('to rewind')]).toEqual([
      305,
      { honest: [305] },
      false,
    ]);
  });
});

describe('a run that is given up is recorded', () => {
  test.each([
    ['Restart', ['Restart', 'Start New Game']],
    ['starting over its save', ['Save and Quit', 'Play', 'Start New Game']],
  ])('by %s', async (_how, presses) => {
    const app = await inGame();
    app.run(40);
    app.tap('Escape');
    await app.press(...presses);
    expect([app.screen, app.score, scoresOf(app), app.desktop.replays.size]).toEqual([
      'game',
      0,
      { honest: [40] },
      1,
    ]);
    expect([app.text, app.desktop.playing.saves.length]).toEqual([
      expect.stringContaining('Your 40 is recorded, at rank 1.'),
      1,
    ]);
  });

  test('by taking over a replay in its place', async () => {
    const app = await atGameOver(50);
    await app.press('Play Again');
    app.run(20);
    app.tap('Escape');
    await app.press('Save and Quit', 'Watch', 'Take Over', 'Start New Game');
    expect(scoresOf(app)).toEqual({ honest: [50, 20] });
  });
});

test('each mode keeps its own save; all of them can be continued or ended from one list', async () => {
  const modes = [...counter.rules.modes, { id: 'other', name: 'Other', description: '' }];
  const app = await inGame({ game: { ...counter, rules: { ...counter.rules, modes } } });
  app.run(10);
  app.tap('Escape');
  await app.press('Save and Quit', 'Other', 'Play');
  app.run(20);
  app.tap('Escape');
  await app.press('Save and Quit', 'Up');
  expect(app.text).toContain('Saved: Up, score 10');

  await app.press('All Saves', 'End Run', 'End Run', 'Continue');
  expect([app.screen, app.score, scoresOf(app)]).toEqual(['game', 10, { honest: [20] }]);
});

test('Take Over adds only its own part to the lifetime figures, and earns no bests', async () => {
  const app = await atGameOver(50);
  await app.press('Watch Replay');
  app.run(45);
  await app.press('Take Over', 'Resume');
  app.loseAfter(25);
  expect(app.desktop.playing.progress.counter).toMatchObject({
    totals: { ticks: 75, Counted: 75 },
    bests: { count: 50 },
  });
});

test('a name that is erased signs the score with the name from before, not with its first letter', async () => {
  const app = await atGameOver(50);
  app.type('Name', 'Zoë');
  app.confirm('Name');
  await app.press('Change Name');
  for (const left of ['Zo', 'Z', '']) app.type('Name', left);
  app.confirm('Name');
  expect([app.desktop.scores.tables[0].entries[0].name, app.desktop.playing.profile.lastName]).toEqual([
    'Zoë',
    'Zoë',
  ]);
});

test.each([
  [{ invincible: true }, 'Assisted: invincible'],
  [{ invincible: true, speedPercent: 70 }, 'Assisted: invincible, 70% speed'],
  [{}, undefined],
])('with %j on, the Main Menu says %s', async (settings, line) => {
  const app = await withSettings(settings, { launch: {} });
  expect(/^Assisted.*/m.exec(app.text)?.[0]).toBe(line);
});

test('a row shows how far its run got and how long it took, and can be deleted by itself', async () => {
  const game = { ...counter, rules: { ...counter.rules, reachedIn: ({ score }) => `${score} beans` } };
  const app = await atGameOver(130, { game });
  await app.press('Play Again');
  app.loseAfter(20);
  app.tap('Escape');
  await app.press('Main Menu', 'High Scores');
  const table: any = app.frame.screen.scene.widgets.find(({ element }) => element?.tag === 'table');
  expect(table.options.rows[0].details).toEqual(['130 beans', '0:03', expect.stringMatching(/^\d{4}-/)]);
  await app.press('Delete', 'Cancel', 'Delete', 'Delete');
  expect(scoresOf(app)).toEqual({ honest: [20] });
});

test('Goals shows how near each has come, and Game Over lists those just met, across a save too', async () => {
  const goals = [30, 200].map((n) => ({
    id: `${n}`,
    title: `Reach ${n}`,
    description: '',
    ...reaching(n, ({ score }: any) => score),
  }));
  const app = await inGame({ game: { ...counter, rules: { ...counter.rules, goals } } });
  app.run(40);
  app.tap('Escape');
  await app.press('Save and Quit', 'Continue', 'End Run');
  expect(app.text).toContain('Goal met\nReach 30\n');
  await app.press('Play Again');
  app.loseAfter(35);
  app.tap('Escape');
  expect(app.text).not.toContain('Goal met\n');
  await app.press('Main Menu', 'Goals');
  expect(app.text).toContain('40 / 200');
});

describe('nothing fails in silence', () => {
  const broken = {
    ...listingOf({ ...counter, rules: { ...counter.rules, id: 'broken', title: 'Broken' } }),
    load: () => Promise.reject(new Error('no such file')),
  };

  test('a game whose code does not load says so, and costs no other game', async () => {
    const app = await TestApp.launch({ listings: [broken, listingOf(counter)] });
    await app.press('Play');
    expect([app.screen, app.text]).toEqual([
      'main-menu',
      expect.stringContaining('Broken could not be loaded (no such file)'),
    ]);
    await app.press('Counter', 'Play');
    expect(app.screen).toBe('game');
  });

  test('also when the launch asked for it', async () => {
    const app = await TestApp.launch({ listings: [broken], launch: { game: 'broken' } });
    expect(app.text).toContain('Broken could not be loaded');
  });

  test('a screen that throws as it opens is left, and that counts against its save', async () => {
    const look = { ...counter.look, createView: () => JSON.parse('{') };
    const app = await TestApp.launch({ game: { ...counter, look } });
    const reason = await app.press('Play').catch((error) => error);
    app.window.dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason }));
    expect([app.screen, app.desktop.calls.at(-1)]).toEqual(['main-menu', 'crash']);
  });

  test('any other rejected promise gets a message, and does not end the run', async () => {
    const app = await inGame();
    app.window.dispatchEvent(
      Object.assign(new Event('unhandledrejection'), { reason: new Error('it broke') }),
    );
    expect([app.screen, app.text]).toEqual([
      'game',
      expect.stringContaining('Something went wrong: it broke'),
    ]);
  });
});
