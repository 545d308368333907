import { expect, test } from './support/test';

test('practice leaves the mode that was chosen on the menu alone', async ({ launch }) => {
  const app = await launch();
  const endless = app.button('Endless');
  await app.chooseGame('Sakura');
  await endless.click();
  await app.press('Play');
  await app.page.getByRole('button', { name: /^1\. / }).click();
  await app.expectScreen('game');
  await app.keyboard.press('Escape');
  await app.press('Quit', 'Main Menu');
  await expect(endless).toHaveAttribute('aria-pressed', 'true');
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
