import fs from 'node:fs';
import path from 'node:path';
import { App } from './support/App';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const SCENES =
  'Id,Name,East,West,Ending,Backdrop\n1,Hall,2,,,landing\n2,Garden,,1,Out at last.,\n3,Attic,,,,\n';

test('an adventure is written beside the workbench, outlasts a restart, and a friend wins it from its pack', async ({
  launch,
  data,
}) => {
  const folder = data.pathOf('my-story');
  const write = (name: string, text: string) => fs.writeFileSync(path.join(folder, name), text);
  const author = await launch();
  await author.answerDialogsWith(folder);
  await author.press('Workshop', 'New', 'Adventure', 'Lights Out', 'Save As');
  const check = author.button('Check');
  await expect(check).toHaveAccessibleDescription(/It can be won, and has 2 endings/);

  for (const table of ['object', 'creature']) write(`${table}.csv`, 'Id,Name\n');
  fs.rmSync(path.join(folder, 'line.csv'));
  write('setting.csv', 'Setting,Value\nTitle,Out of Doors\nAuthor,Kit\n');
  write('scene.csv', SCENES.replace('Hall,2', 'Hall,7'));
  await expect(check).toHaveAccessibleDescription(/scene.csv, row 2, column .*there is no scene 7/);
  write('scene.csv', SCENES);
  await expect(check).toHaveAccessibleDescription('Scene 3, Attic, cannot be reached.');
  await expectAccessible(author);

  await author.keyboard.press('2');
  await author.button('Scene 3, Attic, cannot be reached.').press('Enter');
  await author.keyboard.press('Enter');
  await author.expectScreen('game');
  await author.keyboard.press('Enter');
  await expect(author.page.getByText('Attic', { exact: true })).toBeAttached();
  await author.close();

  const app = await launch();
  const pack = data.pathOf('gift.pentacade-level');
  await app.answerDialogsWith(pack);
  await app.press('Workshop');
  await expect(app.page.getByRole('radio', { name: 'Out of Doors' })).toHaveAccessibleDescription(
    'Adventure by Kit. Ready to play.',
  );
  await app.press('Export');
  await expect(app.page.getByText('has been exported')).toBeAttached();
  await app.close();
  fs.rmSync(folder, { recursive: true });

  const friend = await App.launch(data.pathOf('friend'), []);
  await friend.stopClock();
  await friend.answerDialogsWith(pack);
  await friend.press('Workshop', 'Open File');
  await expect(friend.page.getByRole('radio', { name: 'Out of Doors' })).toBeChecked();
  await friend.press('Play');
  await friend.expectScreen('game');
  for (const key of ['Enter', 'ArrowRight', 'Enter']) {
    await friend.keyboard.press(key);
    await friend.run(2);
  }
  await friend.runUntilScreen('game-over', 6, 2);
  await expect(friend.page.getByRole('heading', { name: 'You Win!' })).toBeAttached();
  expect(await friend.score()).toBeGreaterThan(0);
  await expect(friend.alert).toHaveCount(0);
  await friend.close();
  expect(friend.errors).toEqual([]);
});
