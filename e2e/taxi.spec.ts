import { Run } from '../src/model/core/Run';
import { ROUTES, taxiRules } from '../src/model/taxi/testing/routes';
import type { App } from './support/App';
import { expect, test } from './support/test';

/** One stop pays the whole target: ten fares of 50.00 that end where they begin. */
const WINNER = `TAXI,332,600\n${'PASSENGER,280,600,1,280,0,0\n'.repeat(10)}`;

async function expectRoute(app: App, name: string) {
  await app.expectScreen('game');
  await expect(app.page.getByText(name, { exact: true })).toBeAttached();
}

test('enter a name, complete a fare with real keys, and see the top five at the end', async ({
  data,
  launch,
}) => {
  data.storeScores('taxi', 'shift', { Ann: 512.35, Bo: 300, Cy: 30.5, Di: 20, Ed: 10, Flo: 5 });
  const app = await launch('--seed', '3');
  await app.stopClock();
  await app.chooseGame('Night Taxi');
  await app.press('Play');
  await app.expectScreen('taxi-title');
  await app.keyboard.press('Enter');
  await app.expectScreen('name-entry');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Travis');
  await app.keyboard.press('Enter');
  await app.expectScreen('game');

  // The first passenger waits 450 up the left kerb, and rides for 300 at priority 3.
  await app.hold('ArrowLeft', 1.5);
  await app.hold('ArrowUp', 0.75);
  await app.run(0.7);
  await app.hold('KeyW', 0.5);
  await app.run(0.2);
  await expect(app.page.getByTestId('score')).toHaveText('40.00');

  await app.keyboard.press('Escape');
  await app.press('End Run');
  await app.runUntilScreen('game-over', 5);
  await expect(app.page.getByText('You ended the run.')).toBeAttached();
  await expect(app.rows.filter({ hasText: /\d\.\d\d/ })).toHaveText([
    /Ann.*512\.35/,
    /Bo.*300\.00/,
    /Travis.*40\.00/,
    /Cy.*30\.50/,
    /Di.*20\.00/,
  ]);

  const name = app.page.getByRole('textbox', { name: 'Name' });
  await expect(app.page.getByText('Signed by Travis')).toBeAttached();
  await expect(name).toHaveCount(0);
  await app.run(2);
  await app.press('Change Name');
  await expect(name).toBeFocused();
  await name.fill('Betsy');
  await app.keyboard.press('Enter');
  await expect(app.rows.filter({ hasText: '40.00' })).toContainText('Betsy');
  await expect(app.button('Play Again')).toBeFocused();
});

test('a win keeps its medal and its time, and the picker moves on to the next route', async ({
  data,
  launch,
}) => {
  const setup = { seed: 3, mode: 'shift', level: ROUTES[0].level, ranked: true };
  const pilot = taxiRules.createAutopilot();
  const inputs = [];
  for (const world = taxiRules.createWorld(setup); world.outcome === 'playing'; world.step(inputs.at(-1)!)) {
    inputs.push(pilot.decide(world));
  }
  const run = Run.start(taxiRules, setup);
  for (const input of inputs.slice(0, -1)) run.step(input);
  data.storeRun(run);

  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Night Taxi');
  await app.press('Continue', 'Resume');
  await app.runUntilScreen('game-over', 6);
  await expect(app.page.getByText(/You earned the 500, and a \w+ medal/)).toBeAttached();
  await app.press('Main Menu', 'Play');
  await expect(app.page.getByRole('radio', { name: 'Old Town' })).toBeChecked();
  await app.keyboard.press('ArrowLeft');
  await expect(app.page.getByText(/You hold the \w+ medal/)).toBeAttached();
  await app.press('Fastest Wins');
  await expect(app.rows).toHaveText([new RegExp(`${(inputs.length / 60).toFixed(2)} s`)]);
});

test.describe('a file', () => {
  test('opens by argument, and has a table of its own', async ({ data, launch }) => {
    data.storeScores('taxi', 'shift', { Ann: 512.35 });
    const app = await launch(data.write('Rank/gameObjects.csv', WINNER));
    await expectRoute(app, 'Rank');
    await expect(app.body).toHaveAttribute('data-screen', 'game-over', { timeout: 20_000 });
    await expect(app.rows.filter({ hasText: /\d\.\d\d/ })).toHaveText([/500\.00/, /\d\.\d\d s/]);
  });

  test('opens by the Open File button', async ({ data, launch }) => {
    const app = await launch();
    data.write('Docks/gameObjects.csv', WINNER);
    await app.answerDialogsWith(data.write('Docks/gameWeather.csv', 'RAINING;0;500'));
    await app.press('Open File');
    await expectRoute(app, 'Docks');
  });

  test('opens by a drop, and a bad one costs only a message with its row, column and cause', async ({
    data,
    launch,
  }) => {
    const app = await launch();
    await app.drop(data.write('bad.csv', 'TAXI,500,600\n\nPASSENGER,280,-100,4,280,700,0'));
    await expect(app.alert).toContainText(
      'bad.csv, row 3, column 4 (priority): it must be 1, 2 or 3, not 4.',
    );
    await app.expectScreen('main-menu');

    await app.drop(data.write('Uptown.csv', WINNER));
    await expectRoute(app, 'Uptown');
    await expect(app.page.getByText('bad.csv')).toHaveCount(0);
  });
});
