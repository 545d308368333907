import { Run } from '../src/model/core/Run';
import { zombieRules } from '../src/model/zombie/rules';
import type { ZombieWorld } from '../src/model/zombie/ZombieWorld';
import type { App } from './support/App';
import type { DataFolder } from './support/DataFolder';
import { expectAccessible } from './support/expectAccessible';
import { FakeGamepad } from './support/FakeGamepad';
import { expect, test } from './support/test';

/** Continues a saved run that has this much cash, and one zombie at (-93, 87): 120 px right of the player and 90 up. */
async function continueWith(cash: number, data: DataFolder, launch: () => Promise<App>) {
  const run = Run.start(zombieRules, { seed: 1, mode: 'survival', level: null, ranked: true });
  const { arena, player, spawner } = run.world as ZombieWorld;
  player.stats.earned = cash;
  spawner.place('normal', { x: -93, y: 87 }, arena);
  data.storeRun(run);

  const app = await launch();
  await app.stopClock();
  await app.chooseGame('Zombie Escape');
  await app.press('Continue', 'Resume');
  return app;
}

/** The world as it is now, read from the save that pausing writes. */
async function worldNow(app: App, data: DataFolder) {
  const savedTicks = () => data.savedRun(zombieRules).ticks;
  const before = savedTicks();
  await app.run(0.05);
  await app.keyboard.press('Escape');
  await expect.poll(savedTicks).toBeGreaterThan(before);
  await app.press('Resume');
  return data.savedRun(zombieRules).world as ZombieWorld;
}

/** Moves the mouse to a place in the street, worked out from the window's size alone. */
async function pointAt(app: App, x: number, y: number) {
  const [width, height] = await app.page.evaluate(() => [innerWidth, innerHeight] as const);
  const scale = Math.min(width / 480, height / 360);
  await app.page.mouse.move(width / 2 + x * scale, height / 2 - y * scale, { steps: 2 });
}

async function toggleShop(app: App) {
  await app.keyboard.press('b');
  await app.run(0.75);
}

test('the mouse aims, kills, opens the shop, buys the sniper once there is the cash, and draws it', async ({
  data,
  launch,
}) => {
  const app = await continueWith(95, data, launch);
  const receipt = app.page.getByRole('status');

  await toggleShop(app);
  await app.press('Sniper');
  await app.run(0.05);
  await expect(receipt.filter({ hasText: 'Sniper: no sale. You need $5 more.' })).toBeAttached();
  await toggleShop(app);
  await app.keyboard.press('3');
  expect((await worldNow(app, data)).player.arsenal.inHand.kind).toBe('pistol');

  await pointAt(app, -93, 87);
  await app.page.mouse.down();
  await app.run(0.7);
  await app.page.mouse.up();
  expect(await app.score()).toBe(100);
  await app.run(1);

  await app.press('Open the shop');
  await app.run(0.75);
  await app.press('Sniper');
  await app.run(0.05);
  await expect(app.button('Sniper')).toHaveCount(0);
  await expect(receipt.filter({ hasText: 'Sniper bought. Draw it with 3.' })).toBeAttached();
  await app.keyboard.press('Escape');
  await app.run(0.75);
  await app.press('Draw Machine gun');
  await app.run(0.05);
  await pointAt(app, 0, 0);
  await app.page.mouse.wheel(0, 120);
  await expect(async () => {
    await app.run(0.05);
    expect(await app.button('Draw Machine gun').count()).toBe(1);
  }).toPass();
  const { player, arena, score } = await worldNow(app, data);
  expect([player.arsenal.inHand.kind, player.stats.cash, score, arena.bullets]).toEqual([
    'sniper',
    0,
    100,
    [],
  ]);
});

for (const displayScale of [1, 1.5]) {
  test(`aim is exact before and after a resize, at ${displayScale * 100}% display scale`, async ({
    data,
    launch,
  }) => {
    const app = await continueWith(0, data, () => launch(`--force-device-scale-factor=${displayScale}`));
    expect(await app.page.evaluate(() => devicePixelRatio)).toBe(displayScale);
    const room = await app.page.evaluate(() => screen.availWidth);
    // With no window manager, as on Linux here, a window may outgrow its screen.
    test.skip(
      process.platform !== 'linux' && room < 1000,
      'At this scale the screen has no room to resize in.',
    );

    for (const [size, x, y] of [
      [null, 200, -150],
      [[820, 640], -100, 120],
      [[1000, 610], 31, -77],
    ] as const) {
      if (size !== null) await app.resize(size[0], size[1]);
      await app.run(0.05);
      await pointAt(app, x, y);
      const { heading, reachPx, position } = (await worldNow(app, data)).player;
      const aimedAt = [position.x + heading.x * reachPx, position.y + heading.y * reachPx];
      expect(aimedAt.map(Math.round)).toEqual([x, y]);
    }
  });
}

test('it plays and shops by keyboard alone, and with two sticks', async ({ data, launch }) => {
  const app = await continueWith(95, data, launch);
  for (const key of ['i', 'l']) await app.keyboard.down(key);
  await app.hold('Space', 0.7);
  for (const key of ['i', 'l']) await app.keyboard.up(key);
  expect(await app.score()).toBe(100);

  await toggleShop(app);
  await app.keyboard.press('ArrowRight');
  await expect(app.button('Laser')).toBeFocused();
  await app.keyboard.press('ArrowLeft');
  await app.keyboard.press('Enter');
  await app.run(0.05);
  await expect(app.button('Close the shop')).toBeFocused();
  await app.keyboard.press('Enter');
  await app.run(0.75);

  const pad = await FakeGamepad.plugInto(app);
  await pad.tap('leftBumper');
  await pad.tilt([1, 0, 0, 1]);
  await app.run(0.3);
  await pad.tap('rightTrigger');
  const { player, arena } = await worldNow(app, data);
  expect(player.x).toBeGreaterThan(-190);
  expect(arena.bullets.at(-1)).toMatchObject({ kind: 'sniper', heading: { x: 0, y: -1 } });
});

test('it opens on a title card whose Start button is yellow, and blue under the pointer', async ({
  launch,
}) => {
  const app = await launch();
  await app.chooseGame('Zombie Escape');
  await app.press('Play');
  await app.expectScreen('zombie-title');
  await expectAccessible(app);

  const colourOfStart = () =>
    app.button('Start').evaluate((button) => {
      const canvas = button.parentElement!.previousElementSibling as HTMLCanvasElement;
      const [area, whole] = [button.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const [x, y] = [area.x + 14 - whole.x, area.y + area.height / 2 - whole.y];
      const { data } = canvas
        .getContext('2d')!
        .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
      return Array.from(data.slice(0, 3));
    });
  await app.page.mouse.move(5, 5);
  await expect.poll(colourOfStart).toEqual([255, 196, 71]);
  await app.button('Start').hover();
  await expect.poll(colourOfStart).toEqual([58, 138, 242]);

  await app.keyboard.press('Enter');
  await app.expectScreen('game');
  await app.keyboard.press('b');
  await expect(app.button('Sniper')).toBeFocused();
  await expectAccessible(app);
});
