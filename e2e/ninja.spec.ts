import fs from 'node:fs';
import { textOf } from '../src/model/ninja/testing/play';
import { NO_PROGRESS } from '../src/model/records/Progress';
import type { App } from './support/App';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const EXAMPLE = `13 13 13 13 13 13 13
13 16 -1  4 -1 18 13
13 -1 14 14 14 -1 13
13  0 -1 -1 -1 17 13
`;

const teacher = (app: App) => app.page.getByRole('status');
const check = (app: App) => app.button('Check');

async function openEditor(app: App) {
  await app.chooseGame('Sakura');
  await app.press('Play', 'Map Editor');
  await app.expectScreen('map-editor');
}

/** On a new map of 23 cells by 15, which fills the height of the editor's canvas and is centred in it. */
async function pointAt(app: App, x: number, y: number) {
  const box = (await app.button('Map').boundingBox())!;
  const cell = box.height / 15;
  await app.page.mouse.move(box.x + box.width / 2 + (x - 11) * cell, box.y + (y + 0.5) * cell);
}

test('a map opens from the command line, and is won and lost with real keys', async ({ launch, data }) => {
  const file = data.write('example.txt', EXAMPLE);
  const app = await launch(file, '--seed', '1');
  await app.expectScreen('game');
  await expect(app.page.getByText('example', { exact: true }).first()).toBeAttached();

  await app.stopClock();
  await app.reload();
  await app.answerDialogsWith(file);
  await app.press('Open File');
  await app.press('Start New Game');
  await app.expectScreen('game');
  await app.keyboard.down('ArrowRight');
  await app.keyboard.press('Space');
  await app.run(0.3);
  await app.keyboard.up('ArrowRight');
  await app.keyboard.press('KeyX');
  await app.hold('ArrowDown', 0.5);
  await app.hold('ArrowLeft', 0.8);
  await app.runUntilScreen('game-over', 4);
  await expect(app.page.getByText('Every copy is rounded up')).toBeAttached();
  expect(await app.score()).toBeGreaterThan(600);

  await app.run(1);
  await app.keyboard.press('Enter');
  await app.press('Play Again');
  await app.hold('ArrowDown', 0.4);
  await app.hold('ArrowRight', 0.6);
  await expect(teacher(app)).toContainText('Caught');
  await app.runUntilScreen('game-over', 24, 2);
  await expect(app.page.getByText('Yoru tracked you down.')).toBeAttached();
  expect(await app.score()).toBe(0);
});

test('a map is painted, undone, played, saved and opened again', async ({ launch, data }) => {
  const file = data.pathOf('mine.txt');
  const app = await launch();
  await app.stopClock();
  await app.answerDialogsWith(file);
  await openEditor(app);

  await pointAt(app, 10, 1);
  await app.page.mouse.down();
  await pointAt(app, 10, 13);
  await app.page.mouse.up();
  await expect(check(app)).toContainText('row 8, column 20: this target cannot be reached');
  await app.press('Play', 'Keep Editing', 'Undo');
  await expect(check(app)).toHaveText('Ready to play.');

  await app.press('Target');
  await pointAt(app, 4, 7);
  await app.page.mouse.down();
  await app.page.mouse.up();
  await app.press('Play');
  await app.hold('ArrowRight', 1);
  expect(await app.score()).toBe(100);
  await app.keyboard.press('Escape');
  await app.press('Quit');
  await app.expectScreen('map-editor');

  await app.press('Back');
  await expect(app.dialog('Save your map?')).toBeAttached();
  await app.press('Cancel', 'Save');
  await expect(app.page.getByText('mine.txt · 23×15', { exact: true })).toBeAttached();
  expect(fs.readFileSync(file, 'utf8').split('\n')[7]).toMatch(/^13 -1 -1 16 18 -1 /);

  await app.press('New');
  await pointAt(app, 4, 7);
  await expect(app.page.getByText('my-map.txt · 23×15')).toBeAttached();
  await expect(app.page.getByRole('status').first()).toContainText('Floor');
  await app.press('Open');
  await expect(app.page.getByText('mine.txt · 23×15')).toBeAttached();
  await pointAt(app, 4, 7);
  await expect(app.page.getByRole('status').first()).toContainText('Target');
});

test('the editor works by keyboard alone, keeps comments, and asks before the window closes', async ({
  launch,
  data,
}) => {
  const file = data.write('small.txt', textOf('P... .... ...T', 'by Ada', 'par: 9'));
  const app = await launch();
  await app.answerDialogsWith(file);
  await app.chooseGame('Sakura');
  await app.keyboard.press('Enter');
  await app.expectScreen('level-picker');
  await expectAccessible(app);
  await app.button('Map Editor').press('Enter');
  await app.keyboard.press('Control+o');
  await expect(app.page.getByText('small.txt · 4×3')).toBeAttached();
  await expectAccessible(app);

  for (const key of [
    'e',
    'Space',
    'Shift+ArrowRight',
    'ArrowUp',
    'Space',
    'Control+z',
    'Control+z',
    'Control+y',
  ]) {
    await app.keyboard.press(key);
  }
  await app.button('Size, Rules').press('Enter');
  await expectAccessible(app);
  await app.keyboard.press('Enter');
  await app.keyboard.press('Escape');

  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await expect(app.dialog('Save your map?')).toBeAttached();
  await app.keyboard.press('Escape');
  await app.keyboard.press('Control+s');
  await expect(app.page.getByText('small.txt · 5×3', { exact: true })).toBeAttached();
  expect(fs.readFileSync(file, 'utf8')).toBe(textOf('P.... .##.. ...T.', 'by Ada', 'par: 9'));
});

test('the picker offers practice of the levels reached, and Enter starts the tutorial', async ({
  launch,
  data,
}) => {
  data.store('progress/ninja.json', { ...NO_PROGRESS, bests: { 'stars:tuto': 2 } });
  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Sakura');
  await app.press('Play', '3. Round the Pond');
  await app.expectScreen('level-picker');
  await app.press('2. Four Corners');
  await expect(app.page.getByRole('heading', { name: 'Four Corners' })).toBeAttached();
  await app.keyboard.press('Escape');
  await app.press('Quit');

  await app.keyboard.press('Enter');
  await expect(teacher(app).first()).toContainText('Move with the arrows');
});
