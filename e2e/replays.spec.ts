import fs from 'node:fs';
import { listGames, runCli } from './support/cli';
import { expectAccessible } from './support/expectAccessible';
import { doomedRun, savedWorld, scoreAndEndRun } from './support/starSwarm';
import { expect, test } from './support/test';
import type { DataFolder } from './support/DataFolder';

const replaysIn = (data: DataFolder) => data.namesIn('replays');

test('a top-ten run is watched, sought and taken over, and its replay leaves with its score', async ({
  data,
  launch,
}) => {
  const app = await launch('--seed', '1');
  const position = app.page.getByRole('slider', { name: 'Position' });
  await app.stopClock();
  await app.press('Play');
  await app.hold('Space', 8);
  await app.keyboard.press('Escape');
  await app.press('Save and Quit', 'Continue', 'Resume');
  await app.hold('Space', 8);
  await app.keyboard.press('Escape');
  await app.press('End Run');
  const finalScore = await app.score();
  await app.press('Main Menu', 'High Scores', 'Watch');
  await app.expectScreen('replay');

  await test.step('it plays at the speed chosen, through the save, to the same score', async () => {
    await app.press('8x');
    await app.run(1.05);
    await expect(position).toHaveValue('8');
    await app.run(2);
    expect(await app.score()).toBe(finalScore);
    await expect(app.button('Take Over')).toHaveCount(0);
  });

  await position.fill('10');
  await app.run(1);
  const scoreThen = await app.score();
  expect(scoreThen).toBeLessThan(finalScore);
  await app.press('Take Over');
  await expect(app.dialog('Paused')).toBeVisible();
  expect([await app.score(), (await savedWorld(data, 0)).ticks]).toEqual([scoreThen, 600]);

  await app.press('End Run', 'Main Menu', 'High Scores');
  await expect(app.rows).toHaveText([new RegExp(`${finalScore}`)]);
  await app.press('Assisted');
  await expect(app.rows).toHaveText([new RegExp(`${scoreThen}`)]);
  await expect.poll(() => replaysIn(data).length).toBe(2);
  await app.press('Clear Table', 'Clear');
  await expect.poll(() => replaysIn(data).length).toBe(1);
});

test('after the last life the run waits, and a rewind undoes the death', async ({ data, launch }) => {
  const doomed = doomedRun(200);
  data.storeRun(doomed);
  const app = await launch();
  await app.stopClock();
  await app.press('Continue', 'Resume');
  await app.keyboard.press('KeyR');
  await app.run(5);
  await expect(app.page.getByRole('timer')).toContainText('Hold R to rewind');
  await expect(app.page.getByRole('main')).not.toContainText(/Arcade, assisted|Assisted/);
  await expect
    .poll(() => data.has('scores.json') && data.read('scores.json').tables[0].assisted)
    .toBeUndefined();

  await app.hold('KeyR', 1);
  await app.run(0.1);
  await app.keyboard.press('Escape');
  const world = await savedWorld(data, doomed.ticks);
  expect([world.outcome, world.lives]).toEqual(['playing', 1]);
  expect(world.ticks - doomed.ticks).toBeLessThan(100);

  await app.press('Resume');
  await app.runUntilScreen('game-over', 8);
  await expect(app.page.getByRole('main')).toContainText('Rank 1 of the assisted runs');
});

test('closing the window during that wait stores the score', async ({ data, launch }) => {
  const doomed = doomedRun(1);
  data.storeRun(doomed);
  const app = await launch();
  await app.stopClock();
  await app.press('Continue', 'Resume');
  await app.run(1);
  await app.close();
  expect(data.read('scores.json').tables[0].entries[0].score).toBeGreaterThanOrEqual(doomed.world.score);
  expect(data.saveOf('galaga')).toBeUndefined();
});

test('at half speed and invincible, a doomed run goes slowly, lives, and is assisted', async ({
  data,
  launch,
}) => {
  const doomed = doomedRun(30);
  data.storeRun(doomed);
  const app = await launch();
  await app.stopClock();
  await app.press('Settings');
  await app.page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await app.page.getByRole('checkbox', { name: 'Invincibility' }).check();
  await app.press('Back', 'Continue', 'Resume');
  await app.run(4);
  await app.keyboard.press('Escape');

  const world = await savedWorld(data, doomed.ticks);
  expect(Math.abs(world.ticks - doomed.ticks - 120)).toBeLessThanOrEqual(1);
  expect([world.outcome, data.saveOf('galaga').assisted]).toEqual(['playing', true]);
});

test('an exported replay opens by argument, and a damaged one gets a message', async ({ data, launch }) => {
  const file = data.pathOf('out/best.pentacade');
  const first = await launch('--seed', '1');
  await first.stopClock();
  await first.answerDialogsWith(file);
  await scoreAndEndRun(first);
  await first.keyboard.type('Ada');
  await first.press('Watch Replay', 'Export');
  await expect(first.page.getByRole('status')).toContainText('exported');
  await first.close();

  const app = await launch(file);
  await app.expectScreen('replay');
  await expect(app.page.getByRole('main')).toContainText('Ada');
  await expectAccessible(app);
  await app.press('Back', 'Goals');
  await expect(app.page.getByRole('main')).toContainText('Runs finished: 1');
  await expectAccessible(app);

  fs.truncateSync(data.pathOf(`replays/${replaysIn(data)[0]}`), 100);
  await app.press('Main Menu', 'Watch');
  await expect(app.alert).toHaveText(/^The replay cannot be played: it is damaged.*cut short/);
});

test('the demo plays, stores nothing, and rests while the window is hidden', async ({ data, launch }) => {
  const app = await launch();
  const picture = () =>
    app.page
      .locator('canvas.pixels')
      .last()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const moves = async () => {
    const before = await picture();
    await app.run(0.5);
    return (await picture()) !== before;
  };
  await app.stopClock();
  await app.run(11);
  expect(await moves()).toBe(true);
  expect(
    ['scores.json', 'profiles/first/saves', 'profiles/first/progress'].filter((name) => data.has(name)),
  ).toEqual([]);

  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.hide());
  await expect.poll(moves).toBe(false);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.show());
  await expect.poll(moves).toBe(true);
});

test('a run of every mode, recorded in Electron, verifies in Node', async ({ data, launch }) => {
  const app = await launch('--seed', '3');
  await app.stopClock();
  for (const { id, title, modes } of listGames()) {
    for (const mode of modes) {
      await test.step(`${title}, ${mode}`, async () => {
        await app.chooseGame(title);
        if (modes.length > 1) await app.page.getByRole('button', { name: mode }).first().click();
        await app.press('Play');
        // Enter accepts whatever a game asks before a run.
        while ((await app.body.getAttribute('data-screen')) !== 'game') {
          await app.keyboard.press('Enter');
          await app.run(0.1);
        }
        await app.page.mouse.move(700, 300);
        for (const key of ['Space', 'ArrowUp', 'ArrowRight']) await app.hold(key, 0.15);
        await app.keyboard.press('Escape');
        await app.press('End Run');
        const score = await app.score();

        const file = data.pathOf(`${id}-${mode}.pentacade`);
        await app.answerDialogsWith(file);
        await app.press('Watch Replay', 'Export');
        await expect.poll(() => fs.existsSync(file)).toBe(true);
        const { status, report } = runCli(['verify', file]);
        expect([status, report]).toMatchObject([0, { game: id, mode, score }]);
        expect(report.ticks).toBeGreaterThan(10);
        await app.press('Back', 'Main Menu');
      });
    }
  }
});
