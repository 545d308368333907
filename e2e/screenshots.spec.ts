// Every screen and game at a fixed seed. After a change that is meant: npm run test:e2e -- screenshots -u
import fs from 'node:fs';
import path from 'node:path';
import { decode } from 'fast-png';
import { paintPosters, POSTER_FOLDER } from '../scripts/pictures/posters';
import type { App } from './support/App';
import { whyNotComparable } from './support/baselines';
import { listGames } from './support/cli';
import { expect, test } from './support/test';

const SECONDS_INTO_PLAY = 60;

/** The stopped clock's frame. Any other length of time holds one frame more or less from run to run. */
const FRAME = 0.016;

let obstacle: string | undefined;

test.beforeAll(() => {
  obstacle = whyNotComparable();
});

// Where pictures cannot be compared the screens are still walked through, but a test must not claim to have passed.
test.afterEach(() => test.skip(obstacle !== undefined && test.info().errors.length === 0, obstacle));

async function expectPicture(app: App, name: string) {
  await app.page.mouse.move(0, 0);
  const picture = await app.page.screenshot({ scale: 'css' });
  if (obstacle === undefined) expect.soft(picture).toMatchSnapshot(`${name}.png`);
}

async function atSmallestWindow(app: App) {
  await app.stopClock();
  // So that the demo starts at a known moment.
  await app.reload();
  await app.resize(800, 600);
  return app;
}

test('the shell’s screens look as they did', async ({ data, launch }) => {
  data.storeScores('galaga', 'arcade', { Ada: 48_200, Zoë: 31_050, 'Sixteen letters!': 9900 });
  data.storeAutopilotRun('galaga', 'arcade', SECONDS_INTO_PLAY);
  const app = await atSmallestWindow(await launch('--seed', '1'));
  await app.run(60 * FRAME);
  await expectPicture(app, 'main-menu');

  const walk = {
    'high-scores': ['High Scores'],
    goals: ['Main Menu', 'Goals'],
    settings: ['Main Menu', 'Settings'],
    controls: ['Controls'],
    paused: ['Back', 'Back', 'Continue'],
    'game-over': ['End Run'],
    replay: ['Watch Replay'],
  };
  for (const [name, buttons] of Object.entries(walk)) {
    await app.press(...buttons);
    await expectPicture(app, name);
  }
});

test('each game, its How to Play and its own first screen look as they did', async ({ data, launch }) => {
  const games = listGames();
  for (const { id, modes } of games) data.storeAutopilotRun(id, modes[0]!, SECONDS_INTO_PLAY);
  const app = await atSmallestWindow(await launch('--seed', '1'));

  for (const { id, title } of games) {
    await app.chooseGame(title);
    await app.press('How to Play');
    await expectPicture(app, `${id}-how-to-play`);
    await app.press('Back', 'Continue');
    await app.runUntilScreen('game', 5);
    await app.press('Resume');
    await app.run(12 * FRAME);
    await expectPicture(app, `${id}-play`);

    await app.keyboard.press('Escape');
    await app.press('End Run', 'Main Menu', 'Play');
    await app.run(30 * FRAME);
    if ((await app.body.getAttribute('data-screen')) !== 'game') await expectPicture(app, `${id}-lobby`);
    await app.reload();
  }
});

test('the printed posters are what the games paint; if not, run `npm run pictures`', async () => {
  const painted = await paintPosters();
  expect(fs.readdirSync(POSTER_FOLDER).sort()).toEqual([...painted.keys()].sort());
  if (obstacle !== undefined) return;
  for (const [name, png] of painted) {
    const [fresh, printed] = [png, fs.readFileSync(path.join(POSTER_FOLDER, name))].map(
      (file) => decode(file).data,
    );
    // Blending is not rounded alike on every processor.
    expect.soft(fresh!.filter((value, at) => Math.abs(value - printed![at]!) > 4).length, name).toBe(0);
  }
});
