import { expectAccessible } from './support/expectAccessible';
import { doomedRun } from './support/starSwarm';
import { expect, test } from './support/test';

test('axe-core passes on every screen of the shell', async ({ data, launch }) => {
  data.storeScores('galaga', 'arcade', { Ada: 900 });
  data.storeRun(doomedRun(900));
  data.write('settings.json', '');
  const app = await launch();
  await expect(app.alert).toBeVisible();
  await expectAccessible(app);

  const walk = [
    ['Dismiss', 'High Scores'],
    ['Clear Table'],
    ['Cancel', 'Main Menu', 'How to Play'],
    ['Back', 'Settings'],
    ['Controls'],
    ['Back', 'Back', 'Profiles'],
    ['Add Profile'],
    ['Main Menu', 'Two Players'],
    ['Player 1: Use the Keys'],
    ['Main Menu', 'Goals'],
    ['Main Menu', 'Continue'],
    ['Resume'],
  ];
  for (const buttons of walk) {
    await app.press(...buttons);
    await expectAccessible(app);
  }

  await app.keyboard.press('Escape');
  await app.press('End Run');
  await expect(app.page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await expectAccessible(app);
});

test('no widget has the focus during play, even after Tab', async ({ data, launch }) => {
  data.write('settings.json', '');
  const app = await launch();
  await app.press('Play');
  await expect(app.button('Dismiss')).toBeVisible();
  await app.keyboard.press('Tab');
  await expect(app.body).toBeFocused();
});
