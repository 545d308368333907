import fs from 'node:fs';
import { scorecardFromBytes, scorecardToBytes } from '../src/model/records/Scorecard';
import { App } from './support/App';
import { runCli } from './support/cli';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

const COUNT_IN_SECONDS = 3;

test('a day is finished and exported, and a friend checks it and races it; a changed score is refused', async ({
  launch,
  data,
}) => {
  const app = await launch('--profile', 'Zoë');
  await app.stopClock();
  await app.press('Pentathlon', 'Play', 'Start');
  await app.expectScreen('event');
  await app.run(COUNT_IN_SECONDS);
  await app.keyboard.down('Space');
  await app.hold('ArrowLeft', 0.4);
  await app.runUntilScreen('standings', 64, 8);
  await app.keyboard.up('Space');
  for (let event = 1; event < 5; event++) {
    await app.press('Start');
    await app.run(COUNT_IN_SECONDS);
    await app.hold('ArrowUp', 1);
    await app.keyboard.press('Escape');
    await app.press('End Event');
  }
  const score = await app.score();
  expect(score).toBeGreaterThan(0);

  const file = data.pathOf('day.pentacade');
  await app.answerDialogsWith(file);
  await app.press('Copy Result', 'Export');
  await expect(app.page.getByText('has been exported')).toBeAttached();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(
    `Pentathlon 2030-01-01\n${score} points`,
  );
  expect(runCli(['verify', file]).report).toMatchObject({ date: '2030-01-01', score });
  await app.press('Done');
  await app.page.clock.resume();
  await expectAccessible(app);
  await app.close();

  const forged = data.pathOf('forged.pentacade');
  fs.writeFileSync(
    forged,
    scorecardToBytes({ ...scorecardFromBytes(fs.readFileSync(file), ''), score: 6000 }),
  );
  const friend = await App.launch(data.pathOf('friend'), []);
  await friend.stopClock();
  await friend.answerDialogsWith(forged);
  await friend.press('Open File');
  await expect(friend.alert).toContainText(`its score is given as 6000, but its inputs lead to ${score}`);
  await friend.expectScreen('main-menu');

  await friend.answerDialogsWith(file);
  await friend.press('Open File');
  await friend.dialog('A challenge!').getByRole('button', { name: 'Race' }).click();
  await friend.press('Start');
  await friend.run(COUNT_IN_SECONDS + 6);
  await expect(friend.page.getByTestId('lead')).toContainText('Behind Zoë');
  await friend.keyboard.press('Escape');
  await friend.press('Save and Quit');
  await expect(friend.rows).toHaveText([`1.Zoë${score}Checked`, '2.Player0Unfinished']);
  await friend.close();
  expect(friend.errors).toEqual([]);
});
