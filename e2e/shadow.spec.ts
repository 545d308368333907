import { textOf } from '../src/model/ninja/testing/play';
import { NO_PROGRESS } from '../src/model/records/Progress';
import type { App } from './support/App';
import { expect, test } from './support/test';

/** The crow stares down the lane. His light would fall on the row above it too, but for the grass. */
const LANE = `
  ###########
  P"""""""""Z
  ........M##
  ###########`;

const teacher = (app: App) => app.page.getByRole('status');

test('she is caught in a crow’s light, and slips past him through grass', async ({ launch, data }) => {
  const app = await launch();
  await app.stopClock();
  await app.answerDialogsWith(data.write('lane.txt', textOf(LANE, 'sight: lines')));
  await app.press('Open File');
  await app.expectScreen('game');

  await app.hold('ArrowDown', 0.3);
  await app.run(3);
  await expect(teacher(app)).toContainText('Caught');

  await app.run(2.5);
  await app.hold('ArrowRight', 2);
  await expect(teacher(app)).toContainText('Were you even there?');
});

test('a crow bars a gate in Shadow, until a log lures him from it', async ({ launch, data }) => {
  const won = ['tall-grass', 'the-round', 'puddles'].map((id) => [`stars:shadow/${id}`, 1]);
  data.store('progress/ninja.json', { ...NO_PROGRESS, bests: Object.fromEntries(won) });
  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Sakura');
  await app.press('Shadow', 'Play', 'Chapters');
  await app.press('4. A Log in a Hat');
  const toEndOfGrass = () => app.hold('ArrowRight', 1.75);
  const throughGate = async () => {
    await app.hold('ArrowDown', 0.5);
    await app.hold('ArrowRight', 1.5);
    await app.hold('ArrowUp', 0.1);
    await app.hold('ArrowRight', 0.8);
    await app.hold('ArrowDown', 0.7);
  };

  await toEndOfGrass();
  await app.hold('ArrowDown', 0.1);
  await app.hold('ArrowRight', 1.6);
  await expect(teacher(app)).toContainText('Caught');

  await app.run(3.5);
  await toEndOfGrass();
  await app.keyboard.press('KeyF');
  await app.run(3);
  await throughGate();
  await expect(teacher(app)).toContainText('Here is another');
  expect(await app.score()).toBeGreaterThan(0);
});
