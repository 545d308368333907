import { App } from './support/App';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const level = (app: App, name: string) => app.page.getByRole('radio', { name, exact: true });

async function win(app: App) {
  await app.expectScreen('game');
  await app.hold('ArrowLeft', 1.5);
  await app.runUntilScreen('game-over', 30, 2);
  await expect(app.page.getByRole('heading', { name: 'You Win!' })).toBeAttached();
  expect(await app.score()).toBeGreaterThan(0);
  await app.run(1.5);
  await app.keyboard.press('Enter');
}

test('a map is made by keyboard, outlasts a crash, is won and exported, and a friend plays it', async ({
  launch,
  data,
}) => {
  const crashed = await launch();
  await crashed.press('Workshop');
  await expect(crashed.button('New')).toBeFocused();
  await expectAccessible(crashed);
  await crashed.keyboard.press('Enter');
  await crashed.button('Map').press('Enter');
  await expectAccessible(crashed);
  await crashed.button('Empty Yard').press('Enter');
  await crashed.expectScreen('map-editor');

  // The copy is cut from the far side, pasted beside her, and the yard is mirrored.
  const walk = (key: string, cells: number) => `Arrow${key} `.repeat(cells);
  const keys = `End ${walk('Right', 8)}${walk('Down', 6)}4 Space Space Control+x Home ${walk('Left', 5)}Space Escape h`;
  for (const key of keys.split(' ')) await crashed.keyboard.press(key);
  await crashed.button('Size, Rules').press('Enter');
  await crashed.page.getByRole('textbox', { name: 'Target pace' }).focus();
  await crashed.keyboard.type('200');
  await crashed.page.getByRole('textbox', { name: 'Monster pace' }).fill('240');
  await crashed.page.getByRole('textbox', { name: 'Author' }).press('ArrowUp');
  await crashed.keyboard.type('Mirror Yard');
  await crashed.keyboard.press('Enter');
  await expect
    .poll(() =>
      data.namesIn('workshop').map((name) => name.endsWith('.json') && data.read(`workshop/${name}`).name),
    )
    .toContain('Mirror Yard');
  const ended = crashed.electron.waitForEvent('close');
  await crashed.electron.evaluate(({ app }) => void setImmediate(() => app.exit()));
  await ended;

  const app = await launch();
  await expect(app.page.getByText('waiting in the Workshop, as a draft')).toBeAttached();
  await app.stopClock();
  await app.press('Workshop');
  await level(app, 'Mirror Yard').press('Enter');
  await app.press('Save', 'Back');
  await expect(level(app, 'Mirror Yard')).toHaveAccessibleDescription('Map by Player. Ready to play.');
  await app.press('Play');
  await win(app);
  await app.press('Back');
  const pack = data.pathOf('gift.pentacade-level');
  await app.answerDialogsWith(pack);
  await app.run(1);
  await app.press('Export');
  await expect(app.page.getByText('with the replay that proves it can be won')).toBeAttached();
  await app.close();

  const friend = await App.launch(data.pathOf('friend'), []);
  await friend.stopClock();
  await friend.answerDialogsWith(pack);
  await friend.press('Workshop', 'Open File');
  await expect(level(friend, 'Mirror Yard')).toBeChecked();
  await friend.run(1);
  await expect(level(friend, 'Mirror Yard')).toHaveAccessibleDescription(/Proven winnable/);
  await friend.press('Play');
  await win(friend);
  await friend.press('Back');
  await expect(level(friend, 'Mirror Yard')).toHaveAccessibleDescription(/Best: \d+ by Player/);
  await friend.page.clock.resume();
  await expectAccessible(friend);
  await friend.close();
  expect(friend.errors).toEqual([]);
});
