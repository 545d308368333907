import { Run } from '../src/model/core/Run';
import type { CareerWorld } from '../src/model/taxi/career/CareerWorld';
import { bayAt } from '../src/model/taxi/career/fares/Bay';
import { fareOf } from '../src/model/taxi/career/fares/Fare';
import { addFare, careerAt, clearRoad, closeWith } from '../src/model/taxi/career/testing/drive';
import { CAB } from '../src/model/taxi/career/tuning';
import { taxiRulesWithCareer as rules } from '../src/model/taxi/testing/routes';
import type { App } from './support/App';
import type { DataFolder } from './support/DataFolder';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

/** Keys held for fixed times cannot dodge, so the prepared roads have no traffic. */
function storeCareer(data: DataFolder, night: number, prepare: (world: CareerWorld) => void) {
  const run = Run.start(rules, { mode: 'career', seed: 1, level: null, ranked: true });
  prepare(clearRoad(careerAt(night, run.world as CareerWorld)));
  data.storeRun(run);
}

async function resume(app: App) {
  await app.stopClock();
  await app.chooseGame('Night Taxi');
  await app.press('Continue', 'Resume');
  return app;
}

/** From a standstill to one this far up the road. Pulling away and braking lose 50 px in all. */
async function drive(app: App, px: number) {
  await app.hold('ArrowUp', (px + 50) / 4.5 / 60);
  await app.hold('ArrowDown', 0.5);
}

test('carry a fare with real keys, buy a part, quit and continue', async ({ data, launch }) => {
  storeCareer(data, 1, (world) => {
    addFare(world, 'commuter', 'left');
    Object.assign(world.night, { ticksLeft: 300 }).meter.cents = 40_000;
  });
  let app = await resume(await launch());

  await app.keyboard.down('ArrowRight');
  await drive(app, 640);
  await app.keyboard.up('ArrowRight');
  await app.run(0.5);
  expect(await app.score()).toBe(400);
  await app.keyboard.down('KeyA');
  await drive(app, 5 * 640);
  await app.keyboard.up('KeyA');
  await app.run(3.2);
  const score = await app.score();
  expect(score).toBeGreaterThan(428);

  await app.page.clock.resume();
  await expectAccessible(app);
  const part = app.page.locator('button[aria-description$="Fit it."]').first();
  const name = (await part.textContent())!;
  await part.click();
  await expect(app.button(name)).toHaveAttribute('aria-description', /Fitted\.$/);
  await app.keyboard.press('Escape');
  await app.press('Save and Quit');
  await app.close();

  app = await resume(await launch());
  await app.run(0.1);
  expect(await app.score()).toBe(score);
  await expect(app.button(name)).toHaveAttribute('aria-description', /Fitted\.$/);
  await app.press('Start Night 2');
  await app.run(0.1);
  await app.hold('KeyX', 0.6);
  await app.keyboard.press('Escape');
  const world = () => data.savedRun(rules).world as CareerWorld;
  await expect.poll(() => world().night.cab.speed).toBeGreaterThan(6);
  expect([world().level, world().garage.fitted.length]).toEqual([2, 1]);
});

test('Mags is dropped at her plane, the ending follows, and her night can be driven again', async ({
  data,
  launch,
}) => {
  storeCareer(data, 7, (world) => {
    const { cab, meter, road, rentCents } = world.night;
    closeWith(world, rentCents);
    road.fares = [];
    meter.begin(fareOf('owner', bayAt(0, 'right'), 8, 'left', 1));
    Object.assign(cab, { x: CAB.minX, y: meter.ride!.to.y + 220 });
  });
  const app = await resume(await launch());

  await drive(app, 220);
  await app.run(3.2);
  await expect(app.page.getByText(/Mags/)).toBeAttached();
  await app.page.clock.resume();
  await expectAccessible(app);
  await app.keyboard.press('Enter');
  await app.runUntilScreen('game-over', 6);
  await expect(app.page.getByText('The cab is paid off, and yours.')).toBeAttached();
  await expect(app.page.getByText(/Owner Driver/).first()).toBeAttached();

  await app.run(1.3);
  await app.press('Main Menu', 'Career', 'Play', 'One Night');
  await app.page.getByRole('radio', { name: 'Airport Run' }).check();
  await app.press('Start');
  await app.expectScreen('game');
  await expect(app.page.getByText('Airport Run', { exact: true })).toBeAttached();
});
