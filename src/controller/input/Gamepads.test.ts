import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { galaga } from '../games/galaga';
import { zombie } from '../games/zombie';
import { FakePad } from '../testing/FakePad';
import { TestApp } from '../testing/TestApp';
import { PAD } from './codes';

/** A hat as Windows and macOS give it: one axis, with a step for each eighth of a turn. */
const HAT = { axis: 9, up: -1, upRight: -5 / 7, down: 1 / 7, left: 5 / 7, centre: 9 / 7 };
const withHat = () => [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT.centre];

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

const launch = (game = zombie) => TestApp.launchToReadInput(game);

async function playing(game?) {
  const app = await launch(game);
  await app.press('Play');
  return app;
}

describe('an axis that rests off centre', () => {
  test.each(['standard', ''])('neither scrolls menus nor steers, with the mapping "%s"', async (mapping) => {
    const app = await launch();
    const pad = new FakePad(app.window, [0.3, -1, 1, -1], mapping);
    pad.wait(2000);
    expect(app.frame.moves).toEqual([]);
    await app.press('Play');
    expect(app.nextInput()).toMatchObject({ move: { x: 0, y: 0 }, aim: null });
  });

  test('counts as a pedal is pressed, and not once it is let go', async () => {
    const app = await playing();
    const pedal = new FakePad(app.window, [0, 1], '');
    for (let press = 0; press < 2; press++) {
      pedal.move(1, 0.5, 0, -0.5, -1);
      pedal.wait(1000);
      expect(app.nextInput().move.y).toBe(1);
      pedal.move(1, 0, 1);
      pedal.wait(1000);
      expect(app.nextInput().move.y).toBe(0);
    }
  });

  test('is found out though Chromium shows it as 0 until it first passes the centre', async () => {
    const app = await launch();
    const pedal = new FakePad(app.window, [0, 0], '');
    pedal.move(1, -0.05, -0.6, -1, -0.4, 0.4, 1);
    pedal.wait(3000);
    expect(app.frame.moves).toEqual(['up', 'down']);
    pedal.move(1, 0.4, -0.4, -1, 0.4, 1);
    pedal.wait(3000);
    expect(app.frame.moves).toEqual(['up', 'down', 'up']);
  });

  test.each(['standard', ''])('is not a stick that was held as it was found ("%s")', async (mapping) => {
    const app = await launch();
    const pad = new FakePad(app.window, [-1, 0], mapping);
    pad.move(0, 0.004);
    pad.wait(500);
    pad.move(0, -1, 0, 1, 0);
    expect(app.frame.moves).toEqual(['left', 'right']);
  });
});

describe('a worn stick', () => {
  test('gives way to the keys until it is pushed again', async () => {
    const app = await playing();
    const pad = new FakePad(app.window);
    pad.move(0, 1, 0.3);
    app.key('keydown', 'KeyA');
    pad.move(0, 0.28, 0.45, 0.1, 0.35);
    expect(app.nextInput().move).toEqual({ x: -1, y: 0 });
    app.key('keyup', 'KeyA');
    expect(app.nextInput().move).toEqual({ x: 0, y: 0 });
    pad.move(0, 1);
    expect(app.nextInput().move).toEqual({ x: 1, y: 0 });
  });

  test('gives way to the mouse, while the other stick walks on', async () => {
    const app = await playing();
    const pad = new FakePad(app.window);
    pad.move(0, 1);
    pad.move(2, 1, 0.35);
    expect(app.nextInput().aim.by).toBe('stick');
    for (const clientX of [10, 40]) app.send('mousemove', { clientX, clientY: 10 });
    pad.move(2, 0.4);
    expect(app.nextInput()).toMatchObject({ move: { x: 1 }, aim: { by: 'pointer' } });
  });

  test('that sticks past half way does not keep the ship from the pointer', async () => {
    const app = await playing(galaga);
    const pad = new FakePad(app.window);
    pad.move(0, 1, 0.6);
    expect(app.nextInput().move).toBe(1);
    for (const clientX of [60, 40, 20]) app.send('mousemove', { clientX, clientY: 10 });
    pad.move(0, 0.62);
    expect(app.nextInput().move).toBe(-1);
  });
});

describe('a pad with no standard mapping', () => {
  test('works menus by its hat and its first buttons', async () => {
    const app = await launch();
    const pad = new FakePad(app.window, withHat(), '');
    pad.move(HAT.axis, HAT.down, HAT.centre, HAT.left, HAT.centre, HAT.up, HAT.centre);
    expect(app.frame.moves).toEqual(['down', 'left', 'up']);
    await app.press('Settings');
    pad.tap(1);
    expect(app.screen).toBe('main-menu');
  });

  test('works menus by a hat that comes as its last two axes, as on Linux', async () => {
    const app = await launch();
    const pad = new FakePad(app.window, [0, 0, -1, 0, 0, 0, 0], '');
    pad.move(5, 1, 0);
    pad.move(6, -1, 0);
    expect(app.frame.moves).toEqual(['right', 'up']);
  });

  test('steers by its hat, on the diagonal too', async () => {
    const app = await playing();
    new FakePad(app.window, withHat(), '').move(HAT.axis, HAT.upRight);
    expect(app.nextInput()).toMatchObject({ move: { x: 1, y: 1 }, aim: null });
  });

  test.each([
    ['Axis 4+', 3, 1, 0],
    ['Axis 1-', 0, -1, 0],
    ['Axis 6+', 5, 1, -1],
    ['Hat left', HAT.axis, HAT.left, HAT.centre],
  ])('can have %s bound, which then does that alone, after a restart too', async (label, axis, on, off) => {
    const axes = () => withHat().with(axis, off);
    const first = await launch();
    const firstPad = new FakePad(first.window, axes(), '');
    await first.press('Settings', 'Controls', 'Fire, gamepad');
    firstPad.move(axis, on, off);
    expect(first.text).toContain(label);
    await first.settle();

    const app = await TestApp.launchToReadInput(zombie, first.desktop);
    await app.press('Play');
    const pad = new FakePad(app.window, axes(), '');
    expect(app.nextInput().fire).toBe(false);
    pad.move(axis, on);
    expect(app.nextInput()).toMatchObject({ fire: true, move: { x: 0, y: 0 }, aim: null });
  });
});

test('pads are ignored while the window has no focus, and what is held on coming back does nothing', async () => {
  const app = await playing();
  const pad = new FakePad(app.window);
  await app.receive({ type: 'away', hidden: false });
  pad.tap(PAD.start);
  expect(app.frame.labels).toContain('Resume');
  pad.move(1, 1);
  pad.set(PAD.start, true);
  await app.receive({ type: 'back' });
  pad.wait(1000);
  expect([app.frame.labels[0], app.frame.moves]).toEqual(['Resume', []]);
  pad.set(PAD.start, false);
  pad.tap(PAD.start);
  expect(app.frame.labels).not.toContain('Resume');
});

test('pads are ignored in a window that has been shown but never given the focus', async () => {
  const app = await launch();
  app.window.document.hasFocus = () => false;
  new FakePad(app.window).tap(PAD.down);
  expect(app.frame.moves).toEqual([]);
});

test('each pad has its own resting places, and forgets them when it is unplugged', async () => {
  const app = await launch();
  const wheel = new FakePad(app.window, [0, 1], '');
  const pad = new FakePad(app.window);
  pad.move(1, 1, 0);
  wheel.unplug();
  Object.assign(wheel, { connected: true, axes: [0, -1] });
  app.send('gamepadconnected');
  wheel.wait(1000);
  expect(app.frame.moves).toEqual(['down']);
});

describe('in Settings', () => {
  async function slideDeadZone(app: TestApp, percent: number) {
    await app.press('Settings');
    const { element } = app.frame.control('Stick dead zone');
    Object.assign(element, { valueAsNumber: percent }).oninput();
    await app.press('Back', 'Play');
  }

  test.each([
    [10, 0.2, true],
    [25, 0.2, false],
    [25, 0.4, true],
    [60, 0.55, false],
    [60, 0.9, true],
  ])('with a dead zone of %i%%, a tilt of %f walks: %s', async (percent, tilt, walks) => {
    const app = await launch();
    await slideDeadZone(app, percent);
    new FakePad(app.window).move(0, 1, tilt);
    expect(app.nextInput().move.x > 0).toBe(walks);
  });

  test('pads can be switched off, and are then neither polled nor missed, after a restart too', async () => {
    const first = await launch();
    new FakePad(first.window).wait();
    await first.press('Settings', 'Gamepads');
    expect(vi.getTimerCount()).toBe(0);

    const app = await TestApp.launchToReadInput(zombie, first.desktop);
    await app.press('Play');
    const pad = new FakePad(app.window);
    pad.move(0, 1);
    pad.tap(PAD.start);
    pad.unplug();
    expect([app.nextInput().move.x, app.frame.labels]).toEqual([0, ['Pause']]);
    expect(app.text).not.toContain('Gamepad');
  });

  test('one that was plugged in meanwhile works once they are on again, and cannot switch itself off', async () => {
    const app = await launch();
    await app.press('Settings', 'Gamepads');
    const pad = new FakePad(app.window);
    await app.press('Gamepads');
    pad.tap(PAD.down);
    await app.press('Gamepads');
    pad.tap(PAD.up);
    expect(app.frame.moves).toEqual(['down', 'up']);
    expect(app.text).toContain('Switch gamepads off by keyboard or mouse.');
  });
});
