import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './support/App';
import { expect, test } from './support/test';

test('an empty scores file gives a message and a working game, and is kept', async ({ data, launch }) => {
  data.write('scores.json', '');
  const app = await launch();
  await expect(app.alert).toContainText('scores.json was empty');
  expect(data.has('scores.damaged-1.json')).toBe(true);

  await app.stopClock();
  await app.press('Play');
  await app.hold('Space', 10);
  expect(await app.score()).toBeGreaterThan(0);
});

test('a damaged scores file is kept, and its good copy is shown', async ({ data, launch }) => {
  data.storeScores('galaga', 'arcade', { Ada: 4200 });
  fs.renameSync(data.pathOf('scores.json'), data.pathOf('scores.json.bak'));
  data.write('scores.json', '{"version": 1, "da');

  const app = await launch();
  await expect(app.alert).toContainText(/scores\.json was cut short.*scores\.damaged-1\.json/);
  await expect(app.rows.filter({ hasText: 'Ada' })).toHaveCount(1);
  expect(fs.readFileSync(data.pathOf('scores.damaged-1.json'), 'utf8')).toBe('{"version": 1, "da');
});

test('a save that cannot be written is reported, holds the window open, and is written later', async ({
  data,
  launch,
}) => {
  // Permissions do not stop root, but nobody can write in a folder that is a file.
  data.write('profiles/first/saves', '');
  const app = await launch('--game', 'galaga');
  await app.keyboard.press('Escape');
  await app.press('Save and Quit');
  await expect(app.alert).toContainText('saves/galaga-arcade.json could not be saved');
  await expect(app.button('Continue')).toBeVisible();

  // Playwright cannot reach a native dialog, so this answers in its place.
  const question = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = (async (_window: unknown, { detail, buttons }: any) => {
          resolve(detail);
          return { response: buttons.indexOf('Keep Playing') };
        }) as any;
        BrowserWindow.getAllWindows()[0]!.close();
      }),
  );
  expect(question).toContain('saves/galaga-arcade.json could not be saved');

  fs.rmSync(data.pathOf('profiles/first/saves'));
  await expect(app.page.getByRole('status').filter({ hasText: 'Saving works again' })).toBeVisible();
  await expect(app.alert).toHaveCount(0);
  expect(data.saveOf('galaga').game).toBe('galaga');
});

test('SIGTERM saves the run before the app ends', async ({ data, launch }) => {
  test.skip(process.platform === 'win32', 'Windows has no signals.');
  const app = await launch('--game', 'galaga', '--mode', 'classic', '--seed', '7');
  await app.expectScreen('game');
  const ended = app.electron.waitForEvent('close');
  app.electron.process().kill('SIGTERM');
  await ended;
  expect(data.saveOf('galaga')).toMatchObject({ mode: 'classic', seed: 7 });
});

test('the released data folder opens, is backed up, and is restored on another machine', async ({
  data,
  launch,
}) => {
  const backup = data.pathOf('all.pentacade-backup');
  fs.cpSync(path.join(ROOT, 'tests/released/dd44602/data'), data.path, { recursive: true });
  const first = await launch('--profile', '=1+1');
  await expect(first.button('Continue')).toBeVisible();
  await expect(first.alert).toHaveCount(0);
  await first.answerDialogsWith(backup);
  expect(await first.page.evaluate('desktop.backUp()')).toBe(true);
  await first.close();

  const bytes = fs.readFileSync(backup);
  fs.rmSync(data.path, { recursive: true });
  data.write('all.pentacade-backup', bytes);
  const app = await launch();
  await expect(app.button('Continue')).toHaveCount(0);
  await app.answerDialogsWith(backup);
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = (async () => ({ response: 0 })) as any;
  });
  await app.press('Open File');
  await expect(app.page.getByRole('status')).toContainText('restored');
  await expect(app.rows.first()).toBeVisible();
  await app.press('Continue');
  await expect(app.dialog('Paused')).toBeVisible();
});
