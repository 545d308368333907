import { expect, test } from 'vitest';
import { slowed } from '../testing/slowed';
import { TestApp } from '../testing/TestApp';

async function name(app: TestApp, button: string, typed: string) {
  await app.press(button);
  app.type('Name', typed);
  await app.press('Confirm');
}

const names = ({ desktop }: TestApp) => desktop.records.profiles.map((profile) => profile.name);

test('a second player has their own name and saves, shares the top ten, and leaves the first as they were', async () => {
  const app = await TestApp.launch({ launch: { game: 'counter' } });
  app.run(30);
  app.tap('Escape');
  await app.press('Save and Quit', 'Profiles');
  await name(app, 'Add Profile', '李 Bo');
  await app.press('Main Menu');
  expect([app.frame.labels.includes('Continue'), app.text]).toEqual([
    false,
    expect.stringContaining('李 Bo'),
  ]);

  await app.press('Play');
  app.loseAfter(9);
  app.tap('Escape');
  await app.press('Main Menu', 'Profiles', 'Player', 'Main Menu', 'Continue');
  expect([app.score, app.desktop.scores.tables[0].entries[0].name]).toEqual([30, '李 Bo']);
});

test('the Main Menu waits for a switch of profile, so that no run is begun as the last player', async () => {
  const app = await TestApp.launch();
  await app.press('Profiles');
  await name(app, 'Add Profile', 'Bo');
  const answer = slowed(app.desktop, 'switchProfile');
  await app.press('Player', 'Main Menu');
  expect(app.screen).toBe('profiles');
  await answer();
  expect([app.screen, app.text.includes('Bo')]).toEqual(['main-menu', false]);
});

test.each([
  ['  ', 'A profile needs a name.'],
  ['player', 'There is already a profile called Player.'],
])('the name %j is refused with the reason, and Esc then leaves the form alone', async (typed, reason) => {
  const app = await TestApp.launch();
  await app.press('Profiles');
  await name(app, 'Add Profile', typed);
  expect(app.text).toContain(reason);
  app.tap('Escape');
  expect([app.screen, app.frame.labels.includes('Name'), names(app)]).toEqual([
    'profiles',
    false,
    ['Player'],
  ]);
});

test('a profile is renamed, and deleted after asking; the last one cannot be', async () => {
  const app = await TestApp.launch();
  await app.press('Profiles');
  await name(app, 'Rename', 'Kit');
  await name(app, 'Add Profile', 'Bo');
  await app.press('Delete', 'Cancel');
  expect(names(app)).toEqual(['Kit', 'Bo']);
  await app.press('Delete', 'Delete');
  expect([names(app), app.frame.labels.includes('Delete')]).toEqual([['Kit'], false]);
});

test('Back Up and Restore go to the main process', async () => {
  const app = await TestApp.launch();
  await app.press('Profiles', 'Back Up', 'Restore');
  expect(app.desktop.calls).toEqual(['back up', 'restore']);
});
