import type { Locator } from '@playwright/test';
import path from 'node:path';
import { ROOT, type App } from './support/App';
import { runCli } from './support/cli';
import { expectAccessible } from './support/expectAccessible';
import { FakeGamepad } from './support/FakeGamepad';
import { expect, test } from './support/test';

const ADVENTURES = path.join(ROOT, 'assets/adventures');

const told = (app: App) => app.page.getByRole('status').first();
const figures = (app: App) => app.page.getByText(/^Energy \d+/);
const expectScene = (app: App, name: string) =>
  expect(app.page.getByRole('heading', { name })).toBeAttached();

async function keys(app: App, ...names: string[]) {
  for (const name of names) {
    await app.keyboard.press(name);
    await app.run(name.startsWith('Arrow') ? 1.1 : 0.05);
  }
}

/** Turns pages until there is something else to do. */
async function readOn(app: App) {
  while (await app.button('Next').isVisible()) await keys(app, 'z');
}

async function choose(app: App, ...labels: string[]) {
  for (const label of labels) {
    await readOn(app);
    await app.press(label);
    await app.run(0.05);
  }
}

async function backOutOfAnyAmbush(app: App) {
  await readOn(app);
  if (await app.button('Menu').isVisible()) return;
  await app.run(1.5);
  await keys(app, 'x');
}

/** Reads on, and strikes again, until the fight is over. */
async function seeItThrough(app: App) {
  while (!(await app.button('Menu').isVisible())) {
    await app.keyboard.press('z');
    await app.run(1.5);
  }
}

const colourAt = (app: App, x: number, y: number) =>
  app.page.evaluate(
    ({ x, y }) => {
      const field = [...document.querySelectorAll('canvas')].find(
        ({ width, height }) => width === 240 && height === 180,
      )!;
      return Array.from(field.getContext('2d')!.getImageData(x, y, 1, 1).data.slice(0, 3));
    },
    { x, y },
  );

test('talks, picks up, fights, trades, passes a lock, saves, restarts and loads', async ({ launch }) => {
  let app = await launch('--seed', '3');
  await app.stopClock();
  await app.chooseGame('Cyberion');
  await app.press('Play');
  await app.expectScreen('splash');
  expect(await colourAt(app, 2, 2)).toEqual([0x17, 0x1d, 0x37]);
  await app.run(1.87);
  expect(await colourAt(app, 2, 2)).toEqual([255, 255, 255]);
  await app.run(0.2);
  await expect(told(app)).toContainText('the loudest planet');

  await keys(app, 'x', 'Enter');
  await expect(told(app)).toContainText('I have been sleeping on you');
  await keys(app, 'x', 'ArrowRight', 'z');
  await expect(figures(app)).toHaveText('Energy 20, strength 2. Carrying Paper Tag, Driftwood.');

  await keys(app, 'ArrowRight', 'ArrowDown');
  await backOutOfAnyAmbush(app);
  await keys(app, 'd');
  await choose(app, 'Attack');
  await app.run(0.55);
  expect(await colourAt(app, 2, 90)).toEqual([0, 0, 0]);
  await seeItThrough(app);
  await expect(told(app)).toContainText('It falls over');

  await keys(app, 'ArrowRight', 'z', 'ArrowLeft', 'ArrowLeft', 'g');
  await choose(app, 'Boot');
  await expect(told(app)).toContainText('the headroom');
  await readOn(app);
  await keys(app, 'ArrowRight', 'ArrowUp', 'ArrowUp', 'g', 'w', 'z', 'x');
  await expect(figures(app)).toContainText('Driftwood, Oar.');

  await keys(app, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(told(app)).toContainText('Two rowlocks');
  await keys(app, 'g', 'w', 'z', 'x');
  await expect(figures(app)).not.toContainText('Oar');
  await keys(app, 'x', 'd', 'd', 's', 's', 's', 'z');
  await expect(told(app)).toHaveText('Saved at The Ferry.');
  await keys(app, 'ArrowRight');
  await app.run(0.4);
  await app.press('Go On');
  await app.run(0.6);
  await expectScene(app, 'The Far Landing');
  await keys(app, 'x', 'w', 'z');
  await app.expectScreen('main-menu');
  await app.close();

  app = await launch();
  await app.stopClock();
  await app.chooseGame('Cyberion');
  await app.press('Continue');
  await app.expectScreen('loading');
  await app.runUntilScreen('game', 30);
  await app.press('Resume');
  await expectScene(app, 'The Far Landing');
  await keys(app, 'ArrowLeft', 'x', 'a', 'z', 'z');
  await expect(told(app)).toHaveText('Back at The Far Landing.');
});

test('makes a choice, sees its consequence, breaks, and is back at a checkpoint with the map', async ({
  launch,
}) => {
  const app = await launch('--seed', '3');
  await app.stopClock();
  await app.chooseGame('Cyberion');
  await app.press('Play');
  await app.run(2.1);
  await keys(app, 'x', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await backOutOfAnyAmbush(app);

  await choose(app, 'Talk to The Shusher', '"SHH!"', '"sh."', '(Nothing at all.)');
  await expect(told(app)).toContainText('swells with pleasure');
  await keys(app, 'ArrowRight');
  await expect(told(app)).toContainText('bars the way');
  await choose(app, 'Back Out', 'Talk to The Shusher', '"Shh."', '"sh."', '(Nothing at all.)');
  await expect(told(app)).toContainText('stands aside');
  await keys(app, 'ArrowRight');
  await expectScene(app, 'The Whale');

  // A guard is no help against most blows, so one who only ever guards must break.
  await keys(app, 'ArrowLeft', 'x');
  await choose(app, 'Attack');
  const guardUntil = async (shown: Locator) => {
    for (await app.run(1.5); !(await shown.isVisible()); await app.run(1.5)) await app.press('Guard');
  };
  await guardUntil(app.page.getByText('One blow could break you'));
  await app.press('Guard');
  await guardUntil(app.button('Give Up'));
  await app.run(1);
  await choose(app, 'Go Back');
  await expect(told(app)).toHaveText('Back at The Kiln.');
  await keys(app, 'q');
  for (const scene of ['The Salt Path', 'The Wreck', 'The Whale'])
    await expect(app.button(scene)).toBeAttached();
  await keys(app, 'x', 'j');
  await expect(app.page.getByText('stands aside')).toBeAttached();
});

test('the template workbook plays by mouse alone, and by gamepad alone', async ({ launch }) => {
  const app = await launch(path.join(ADVENTURES, 'template.xlsx'), '--seed', '1');
  await app.press('Skip', 'Pick up Pear', 'Go east', 'Go north');
  await expect(told(app)).toHaveText('It will not open without the key.');
  await app.page.mouse.click(300, 200, { button: 'right' });
  await expect(app.button('Give')).toBeVisible();
  await expectAccessible(app);
  await app.press('Give', 'Pear', 'Next');
  await expect(figures(app)).toContainText('Crème Brûlée, Mill Key');

  await app.keyboard.press('Escape');
  await app.stopClock();
  await app.reload();
  await app.chooseGame('Cyberion');
  await app.press('Continue');
  await app.run(1);
  const pad = await FakeGamepad.plugInto(app);
  await pad.tap('a', 'b', 'right', 'down', 'a', 'a');
  await expect(figures(app)).toContainText('Energy 21');
  await pad.tap('up');
  await app.run(1.1);
  await expectScene(app, 'The Mill Yard');
});

test('the headless tool finds three endings in the shipped story', () => {
  const { report } = runCli(['check', path.join(ADVENTURES, 'silent-planet')]);
  expect(report).toMatchObject({
    kind: 'adventure',
    warnings: [],
    scenes: 48,
    completable: true,
    endings: 3,
  });
});
