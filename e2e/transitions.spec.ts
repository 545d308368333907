import { expect, test } from './support/test';

test('practice leads back to the picker, and leaves a run of another mode to be continued', async ({
  launch,
}) => {
  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Sakura');
  await app.press('Endless', 'Play');
  // Endless starts at once, with no level to pick.
  await expect(app.page.getByRole('heading', { name: 'Maze 1' })).toBeAttached();
  await app.keyboard.press('Escape');
  await app.press('Save and Quit', 'Campaign', 'Play', '1. First Lesson');
  await app.expectScreen('game');
  await app.keyboard.press('Escape');
  await app.press('Quit');
  await app.expectScreen('level-picker');
  await app.press('Main Menu');
  await expect(app.button('Campaign')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.page.getByText('Saved: Endless')).toBeAttached();
});

test('a fault during a trial leads back to the editor, so the map is not lost', async ({ launch }) => {
  const app = await launch();
  await app.chooseGame('Sakura');
  await app.press('Play', 'Map Editor', 'Play');
  await app.expectScreen('game');
  await app.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'a fault' })));
  await expect(app.alert).toContainText('stopped unexpectedly');
  await app.expectScreen('map-editor');
});
