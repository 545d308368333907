// What a player's hands and machine do to a run, through the whole controller.
import { describe, expect, test } from 'vitest';
import { reportGraphicsReset } from '../../view/core/graphicsReset';
import { galaga } from '../games/galaga';
import { counter, TestApp } from '../testing/TestApp';

async function playing(app: TestApp) {
  await app.press('Play');
  return app;
}

describe('a key for Controls', () => {
  async function offered(code: string, platform = 'Linux x86_64') {
    const app = await TestApp.launchToReadInput(galaga);
    Object.assign(app.window.navigator, { platform });
    await app.press('Settings', 'Controls', 'Fire, key 1');
    app.tap(code);
    return app;
  }

  test.each(['Tab', 'Backspace', 'Enter', 'CapsLock', 'AltLeft', 'ControlRight', 'F5', 'ContextMenu'])(
    '%s can be bound, and then works',
    async (code) => {
      const app = await offered(code);
      await app.press('Back', 'Back', 'Play');
      expect(app.nextInput().fire).toBe(false);
      app.key('keydown', code);
      expect(app.nextInput().fire).toBe(true);
    },
  );

  test.each([
    ['KeyM', 'M is kept for muting.'],
    ['F11', 'F11 is kept for full screen.'],
    ['MetaLeft', 'is kept for the system.'],
    ['PrintScreen', 'is kept for the system.'],
    ['CapsLock', 'CapsLock is kept for the system.', 'MacIntel'],
    ['Unidentified', 'That key has no name'],
  ])('%s is refused, with the reason', async (code, reason, platform?) => {
    expect((await offered(code, platform)).text).toContain(reason);
  });

  test('Tab in play does not move the focus', async () => {
    const app = await playing(await TestApp.launch());
    expect(app.key('keydown', 'Tab')).toBe(false);
  });
});

describe('a finger', () => {
  const finger = (app: TestApp, type: string, pointerId: number, clientX = 0) =>
    app.send(`pointer${type}`, { pointerType: 'touch', pointerId, clientX, clientY: 100 });

  test('steers and fires while it is held, as the mouse does', async () => {
    const app = await playing(await TestApp.launchToReadInput(galaga));
    const mouseEventsFollow = finger(app, 'down', 5, 10);
    expect(app.nextInput()).toMatchObject({ move: -1, fire: true });
    finger(app, 'move', 5, 220);
    expect(app.nextInput()).toMatchObject({ move: 1, fire: true });
    finger(app, 'up', 5);
    expect([app.nextInput().fire, mouseEventsFollow]).toEqual([false, false]);
  });

  test('is not disturbed by a second, and lets go if the system takes it', async () => {
    const app = await playing(await TestApp.launchToReadInput(galaga));
    finger(app, 'down', 5, 10);
    finger(app, 'down', 6, 200);
    expect(app.nextInput(1)).toEqual({ move: -1, fire: true, bomb: true });
    finger(app, 'move', 6, 220);
    finger(app, 'up', 6);
    expect(app.nextInput()).toEqual({ move: -1, fire: true, bomb: false });
    finger(app, 'cancel', 5);
    expect(app.nextInput().fire).toBe(false);
  });
});

test('the screen stays awake in a run and a replay, and not in a pause, a menu or its demo', async () => {
  const app = await TestApp.launch();
  const awake: boolean[] = [];
  for (const step of [
    async () => app.run(200),
    () => app.press('Play'),
    () => app.press('Pause'),
    () => app.press('Resume'),
    () => (app.loseAfter(100), app.run(400), app.settle()),
    () => (app.confirm('Name'), app.press('Watch Replay')),
    () => app.press('Pause'),
    () => app.press('Play'),
    () => app.press('Back'),
  ]) {
    await step();
    awake.push(app.desktop.isKeptAwake);
  }
  expect(awake).toEqual([false, true, false, true, false, true, false, true, false]);
});

test('after a reset of the graphics card, a run is drawn by a new view', async () => {
  let views = 0;
  const createView = () => (views++, counter.look.createView());
  const app = await playing(
    await TestApp.launch({ game: { ...counter, look: { ...counter.look, createView } } }),
  );
  app.run(5);
  reportGraphicsReset();
  app.run(5);
  expect(views).toBe(2);
});

test('with Rewind switched off, neither the side panel nor How to Play lists its key', async () => {
  const app = await playing(await TestApp.launch());
  expect(app.text).toContain('Rewind');
  await app.press('Pause', 'Settings', 'Rewind', 'Back');
  expect(app.text).not.toContain('Rewind');
  await app.press('How to Play');
  expect(app.text).not.toContain('Rewind');
});

test('a run says "Assisted" from the tick that it becomes so, also with no room beside its field', async () => {
  const app = await TestApp.launch();
  app.frame.fieldOnStage = app.frame.visibleStage;
  await app.press('Play', 'Pause', 'Settings', 'Invincibility', 'Back', 'Resume');
  expect(app.text).not.toContain('Assisted');
  app.run(1);
  expect(app.text).toContain('Assisted');
});
