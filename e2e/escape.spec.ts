import { Run } from '../src/model/core/Run';
import type { EscapeWorld } from '../src/model/zombie/escape/EscapeWorld';
import { zombieRules } from '../src/model/zombie/rules';
import { IDLE } from '../src/model/zombie/ZombieInput';
import type { App } from './support/App';
import type { DataFolder } from './support/DataFolder';
import { expectAccessible } from './support/expectAccessible';
import { expect, test } from './support/test';

/** Continues a saved run of Escape that `prepare` has brought to the point to be tested. */
async function continueFrom(
  prepare: (run: Run, world: EscapeWorld) => void,
  data: DataFolder,
  launch: () => Promise<App>,
) {
  const run = Run.start(zombieRules, { seed: 1, mode: 'escape', level: null, ranked: true });
  prepare(run, run.world as EscapeWorld);
  data.storeRun(run);

  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Zombie Escape');
  await app.press('Continue', 'Resume');
  return app;
}

test('clears a wave, picks a perk, quits, and continues with it', async ({ data, launch }) => {
  const app = await continueFrom(
    (run, world) => {
      const pilot = zombieRules.createAutopilot();
      while (world.clockTicks < 39 * 60) run.step(pilot.decide(world));
    },
    data,
    launch,
  );
  const saved = () => data.savedRun(zombieRules).world as EscapeWorld;
  await app.hold('Space', 3.5);
  await expect(app.button('Next wave')).toBeAttached();

  const perk = await app.page.locator(':focus').textContent();
  await app.keyboard.press('Enter');
  await app.run(0.05);
  await expect(app.page.getByRole('status').filter({ hasText: `${perk} bought.` })).toBeAttached();
  const score = await app.score();
  // The check needs timers, and the shop can wait.
  await app.page.clock.resume();
  await expectAccessible(app);
  await app.keyboard.press('p');
  await app.press('Save and Quit');
  await app.expectScreen('main-menu');

  await app.page.clock.pauseAt(new Date('2030-01-02'));
  await app.reload();
  await app.chooseGame('Zombie Escape');
  await app.press('Continue', 'Resume');
  await app.run(0.05);
  expect(await app.score()).toBe(score);
  await app.keyboard.press('Escape');
  await app.run(0.2);
  await app.press('Draw Machine gun');
  await app.run(0.05);
  await app.keyboard.press('Escape');

  await expect.poll(() => saved().level).toBe(2);
  const { player, summary } = saved();
  expect(player.arsenal.inHand.kind).toBe('machineGun');
  expect(summary.breakdown?.rows.map(({ label }) => label)).toContain(perk);
});

test('from the last seconds on the helipad, it flies off into the dawn and is won', async ({
  data,
  launch,
}) => {
  const app = await continueFrom(
    (run, world) => {
      world.wavesCleared = 14;
      world.beginWave(15);
      world.tasks = world.tasks.slice(1);
      world.task!.done = world.task!.target - 60;
      world.player.jumpTo({ x: world.task!.place!.x - 90, y: world.task!.place!.y });
      run.step(IDLE);
    },
    data,
    launch,
  );
  const sky = () =>
    app.page
      .locator('canvas.pixels')
      .last()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return data.reduce((sum, value, index) => sum + (index % 4 === 0 ? value : 0), 0) / (data.length / 4);
      });
  await app.hold('d', 0.6);
  const rooftop = await sky();
  await app.run(5);
  await app.expectScreen('game');
  expect(await sky(), 'the dawn is far redder than the roof').toBeGreaterThan(1.5 * rooftop);

  await app.runUntilScreen('game-over', 12, 4);
  await expect(app.page.getByText('The sun came up, and you were there to see it.')).toBeAttached();
  expect(await app.score()).toBeGreaterThan(10_000);
  expect(data.saveOf('zombie')).toBeUndefined();
});
