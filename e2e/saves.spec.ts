import fs from 'node:fs';
import { galagaRules } from '../src/model/galaga/rules';
import { saveRun } from '../src/model/records/saves';
import { doomedRun, savedWorld } from './support/starSwarm';
import { expect, test } from './support/test';

test('a run is saved every ten seconds and on closing, and continues on the exact tick, paused', async ({
  data,
  launch,
}) => {
  const first = await launch('--seed', '1');
  await first.stopClock();
  await first.press('Play');
  await first.hold('Space', 11);
  await savedWorld(data, 0);
  expect(data.saveOf('galaga').ticks).toBe(600);

  const score = await first.score();
  await first.close();
  const closedOn = data.savedRun(galagaRules);
  expect(closedOn.ticks).toBeGreaterThan(650);

  const app = await launch();
  await app.stopClock();
  await app.press('Continue');
  await expect(app.dialog('Paused')).toBeVisible();
  await app.run(3);
  expect(await app.score()).toBe(score);

  await test.step('starting over it asks first, and Cancel keeps it', async () => {
    await app.press('Save and Quit', 'Play');
    await expect(app.dialog('Start a new game?')).toContainText(`score ${score}`);
    await app.press('Cancel');
    await app.expectScreen('main-menu');
    expect(data.savedRun(galagaRules).hash()).toBe(closedOn.hash());
  });

  await test.step('a finished run clears its save', async () => {
    await app.press('Continue', 'End Run', 'Main Menu');
    await expect(app.button('Continue')).toHaveCount(0);
    await expect.poll(() => data.saveOf('galaga')).toBeUndefined();
  });
});

test('a save that its game cannot restore gives a message, and is kept', async ({ data, launch }) => {
  const snapshot = '{"$class":"Unheard"}';
  data.storeSave(saveRun(doomedRun(), undefined, snapshot));
  const app = await launch();
  await app.press('Continue');
  await expect(app.alert).toContainText('Unheard');
  await expect(app.button('Continue')).toHaveCount(0);
  expect(data.has('profiles/first/saves/galaga-arcade.unusable-1.json')).toBe(true);
});

test('a fault in a running game leads back to the menu with a message, and spares the save once', async ({
  data,
  launch,
}) => {
  const save = saveRun(doomedRun());
  const snapshot = save.snapshot.replace('"bullets":[]', '"bullets":null');
  data.storeSave(saveRun(doomedRun(), undefined, snapshot));
  const app = await launch();
  await app.press('Continue');
  await expect(app.alert).toContainText('stopped unexpectedly');
  await app.expectScreen('main-menu');
  expect(app.errors.splice(0)).toHaveLength(1);
  await expect.poll(() => data.saveOf('galaga')).toMatchObject({ snapshot, crashes: 1 });

  await app.reload();
  await app.press('Continue');
  await expect(app.alert.filter({ hasText: 'crashed the game twice' })).toBeVisible();
  await expect(app.button('Continue')).toHaveCount(0);
  expect(app.errors.splice(0)).toHaveLength(1);
});

test('High Scores browses the modes, exports a table, and clears it after asking', async ({
  data,
  launch,
}) => {
  data.storeScores('galaga', 'classic', { '=1+1': 900, Zoë: 300 });
  const app = await launch();
  await app.press('High Scores');
  await expect(app.rows).toHaveCount(0);
  await app.press('Classic');
  await expect(app.rows).toHaveCount(2);

  const filePath = data.pathOf('export.csv');
  await app.answerDialogsWith(filePath);
  await app.press('Export CSV');
  await expect(app.page.getByRole('status')).toContainText('exported');
  expect(fs.readFileSync(filePath, 'utf8')).toBe(`\uFEFFname,score\r\n"'=1+1",900\r\nZoë,300\r\n`);

  await app.press('Clear Table');
  await app.keyboard.press('Escape');
  await expect(app.rows).toHaveCount(2);
  await app.press('Clear Table', 'Clear');
  await expect(app.rows).toHaveCount(0);
  await expect.poll(() => data.read('scores.json').tables).toEqual([]);
});
