import { FakeGamepad } from './support/FakeGamepad';
import { savedWorld } from './support/starSwarm';
import { expect, test } from './support/test';

test('settings, the window’s size and remapped keys are remembered; the keys are shown and used', async ({
  data,
  launch,
}) => {
  const first = await launch();
  await first.press('Settings');
  await first.keyboard.press('ArrowLeft');
  await first.page.getByRole('checkbox', { name: 'Scanlines' }).check();
  await first.page.getByRole('checkbox', { name: 'Hold to fire' }).uncheck();

  await first.press('Controls', 'Fire, key 1');
  await first.keyboard.press('KeyP');
  await expect(first.alert).toHaveText('P is kept for pausing. Press another.');
  await first.keyboard.press('KeyX');
  await expect(first.alert).toHaveText('Conflict: X is used for Fire and Bomb.');
  await first.press('Reset');
  await expect(first.alert).toHaveCount(0);
  await first.press('Fire, key 1');
  await first.keyboard.press('KeyJ');
  await first.resize(900, 640);
  await first.close();

  const app = await launch('--seed', '1');
  await app.stopClock();
  await expect.poll(() => app.page.evaluate(() => [innerWidth, innerHeight])).toEqual([900, 640]);
  await app.press('Settings');
  await expect(app.page.getByRole('slider', { name: 'Music volume' })).toHaveValue('55');
  await expect(app.page.getByRole('checkbox', { name: 'Scanlines' })).toBeChecked();
  await app.press('Back', 'How to Play');
  await expect(app.page.getByRole('main')).toContainText('Fire with J.');

  await app.press('Back', 'Play');
  await app.run(3);
  await app.hold('Space', 1);
  await app.hold('KeyJ', 1);
  await app.keyboard.press('Escape');
  expect((await savedWorld(data, 0)).field.stats.shots).toBe(1);
});

test('reduced motion follows the system until the player chooses', async ({ launch }) => {
  const app = await launch();
  const setting = app.page.getByRole('checkbox', { name: 'Reduced motion' });
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.press('Settings');
  await expect(setting).toBeChecked();
  await setting.uncheck();
  await app.reload();
  await app.press('Settings');
  await expect(setting).not.toBeChecked();
});

test('a gamepad plugged in at any time works the menus, the game and the name, and unplugging pauses', async ({
  data,
  launch,
}) => {
  const app = await launch('--seed', '1');
  await app.stopClock();
  let pad = await FakeGamepad.plugInto(app);
  await pad.tap('down', 'down', 'down');
  await expect(app.button('Play')).toBeFocused();
  await pad.tap('a');
  await app.expectScreen('game');
  await expect(app.page.getByRole('main')).toContainText('Pause: Start.');

  await pad.set('a', true);
  await app.run(7);
  await pad.tilt([1, 0, 0, 0]);
  await app.run(0.5);
  await pad.unplug();
  await expect(app.dialog('Paused')).toBeVisible();
  expect((await savedWorld(data, 0)).ship.x).toBeGreaterThan(150);

  pad = await FakeGamepad.plugInto(app);
  await pad.tap('down', 'down', 'down', 'down', 'a');
  await app.expectScreen('game-over');
  await pad.tap('left', 'left', 'left', 'left', 'left', 'right', 'up', 'up', 'a');
  await expect(app.rows.getByRole('cell').first()).toHaveText('PC');
  await pad.tap('b');
  await app.expectScreen('main-menu');
});

test('losing the focus pauses the game and releases every key', async ({ data, launch }) => {
  const app = await launch('--seed', '1');
  await app.stopClock();
  await app.press('Play');
  await app.run(3);
  await app.keyboard.down('ArrowLeft');
  await app.run(0.2);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.emit('blur'));
  await expect(app.dialog('Paused')).toBeVisible();
  const before = await savedWorld(data, 0);

  // The key's release went to another window, so the page never hears of it.
  await app.press('Resume');
  await app.run(1);
  await app.keyboard.press('KeyP');
  expect((await savedWorld(data, before.ticks)).ship.x).toBe(before.ship.x);
});

test('the mouse or a finger alone steers, also after a resize, and pauses; then a name is composed', async ({
  data,
  launch,
}) => {
  const app = await launch('--seed', '1');
  await app.stopClock();
  await app.press('Play');
  await app.resize(900, 612);
  await app.run(2);
  // The field is 224 by 288, so here it is drawn 2.125 times as large, 212 from the left.
  await app.page.mouse.move(212 + 2.125 * 40, 300);
  await app.run(1.5);
  await app.press('Pause');
  const byMouse = await savedWorld(data, 0);
  expect([Math.round(byMouse.ship.x), byMouse.field.stats.shots]).toEqual([40, 0]);

  await app.press('Resume');
  await expect(app.body).toBeFocused();
  const chromium = await app.page.context().newCDPSession(app.page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    chromium.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 300, y: 400 });
  await touch('touchMove', { x: 400, y: 400 });
  await touch('touchMove', { x: 212 + 2.125 * 160, y: 400 });
  await app.run(4);
  await touch('touchEnd');
  await touch('touchStart', { x: 885, y: 15 });
  await touch('touchEnd');
  const byFinger = await savedWorld(data, byMouse.ticks);
  expect(byFinger.ship.x).toBeCloseTo(160, 0);
  expect(byFinger.field.stats.shots).toBeGreaterThan(1);

  // A reset of the graphics card gives every canvas back blank.
  const pictures = () =>
    app.page.evaluate(() => [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await app.page.evaluate(() => {
    for (const canvas of document.querySelectorAll('canvas')) {
      canvas.getContext('2d')!.reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    }
  });
  const blank = await pictures();
  await app.run(0.05);
  const isPainted = (picture: string, index: number) => picture !== blank[index];
  expect(before.filter(isPainted).length).toBeGreaterThan(4);
  expect((await pictures()).map(isPainted)).toEqual(before.map(isPainted));

  await app.press('End Run');
  const name = app.page.getByRole('textbox', { name: 'Name' });
  await expect(name).toBeFocused();
  const text = 'むしゃのこうじさねあつのすけざえもん';
  await chromium.send('Input.imeSetComposition', { text, selectionStart: 18, selectionEnd: 18 });
  await expect(name).toHaveValue(text);
  await chromium.send('Input.insertText', { text: '武者小路実篤之助左衛門' });
  await app.keyboard.press('Enter');
  await expect(app.rows.getByRole('cell').first()).toHaveText('武者小路実篤之助左衛門');
});

test('no sound is left playing by a pause, and none piles up on resuming', async ({ launch }) => {
  const app = await launch('--seed', '1');
  await app.page.addInitScript(() => {
    const Real = AudioContext;
    const contexts: AudioContext[] = [];
    Object.assign(window, {
      contexts,
      AudioContext: class extends Real {
        constructor(options?: AudioContextOptions) {
          super(options);
          contexts.push(this);
        }
      },
    });
  });
  await app.reload();
  const states = () => app.page.evaluate('contexts.map((context) => context.state)');

  await app.press('Play');
  await expect.poll(states).toEqual(['running']);
  await app.keyboard.press('Escape');
  await expect.poll(states).toEqual(['suspended']);
  await app.press('Resume');
  await expect.poll(states).toEqual(['running']);
});
