import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './support/App';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const RELEASED = path.join(ROOT, 'tests/released/dd44602');
const { saves } = JSON.parse(fs.readFileSync(path.join(RELEASED, 'expected.json'), 'utf8'));
const TITLES = {
  galaga: 'Star Swarm',
  zombie: 'Zombie Escape',
  taxi: 'Night Taxi',
  ninja: 'Sakura',
  cyberion: 'Cyberion',
};

test('the first release’s data folder opens whole, as a profile that a second player leaves alone', async ({
  data,
  launch,
}) => {
  fs.cpSync(path.join(RELEASED, 'data'), data.path, { recursive: true });
  const app = await launch();

  for (const [game, title] of Object.entries(TITLES)) {
    await test.step(`${title} continues from its score`, async () => {
      await app.chooseGame(title);
      await app.press('Continue');
      await app.dialog('Paused').waitFor({ timeout: 120_000 });
      expect(await app.score()).toBe(saves[`data/saves/${game}.json`].score);
      await app.press('Save and Quit');
    });
  }

  await test.step('another mode does not cost the saved one', async () => {
    await app.chooseGame('Star Swarm');
    await app.press('Arcade', 'Play');
    await app.keyboard.press('Escape');
    await app.press('Save and Quit', 'All Saves');
    await expect(app.button('Continue')).toHaveCount(2);
    await expectAccessible(app);
    await app.press('Main Menu');
  });

  await test.step('a second profile has the top tens, and none of the saves', async () => {
    await app.press('Profiles', 'Add Profile');
    await app.keyboard.type('Bo');
    await app.keyboard.press('Enter');
    await expect(app.button('Bo')).toHaveAttribute('aria-pressed', 'true');
    await app.press('Main Menu');
    await expect(app.rows.first()).toContainText('8800');
    await expect(app.button('Continue')).toHaveCount(0);
    await app.button('Watch').first().click();
    await app.expectScreen('replay');
    await expect(app.alert).toHaveCount(0);
  });
});
