import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Bindings } from './Bindings';
import { PAD } from './codes';
import { Controls } from './Controls';
import { Devices } from './Devices';

const ACTIONS = {
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'], button: PAD.left },
  right: { label: 'Right', keys: ['ArrowRight'], button: PAD.right },
  fire: { label: 'Fire', keys: ['Space', 'ShiftLeft'], button: PAD.a },
};

function setUp({ holdToFire = true } = {}) {
  const pads: any[] = [null];
  const getGamepads = vi.fn(() => pads);
  const window = Object.assign(new EventTarget(), {
    navigator: { getGamepads },
    document: { hasFocus: () => true },
  });
  const devices = new Devices(window as any);
  const pointer = { position: () => devices.mouse.position, rest: () => devices.mouse.rest() };
  const controls = new Controls(devices.buttons, new Bindings(ACTIONS), pointer, holdToFire);
  const send = (type: string, fields = {}) =>
    window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { key: '', ...fields }));
  const plugIn = () => {
    const pad = {
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    pads.push(pad);
    send('gamepadconnected');
    return pad;
  };
  return { devices, controls, send, plugIn, getGamepads };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a tap shorter than a tick counts, for one tick', () => {
  const { devices, controls, send } = setUp();
  send('keydown', { code: 'Space' });
  send('keyup', { code: 'Space' });
  expect(controls.fires('fire')).toBe(true);
  devices.buttons.endTick();
  expect(controls.fires('fire')).toBe(false);
});

test.each([true, false])('with hold-to-fire %s, that is whether a held key fires again', (holdToFire) => {
  const { devices, controls, send } = setUp({ holdToFire });
  send('keydown', { code: 'ShiftRight' });
  expect(controls.fires('fire')).toBe(true);
  devices.buttons.endTick();
  send('keydown', { code: 'ShiftRight', repeat: true });
  expect(controls.fires('fire')).toBe(holdToFire);
});

test('WASD is not scattered on AZERTY: the key in A’s place goes left, and is called Q', async () => {
  const { devices, controls, send } = setUp();
  const layout = new Map([
    ['KeyA', 'q'],
    ['Digit1', '&'],
  ]);
  await devices.labels.learnLayout({ keyboard: { getLayoutMap: async () => layout } });
  send('keydown', { code: 'KeyA', key: 'q' });
  expect(controls.axis('left', 'right')).toBe(-1);
  expect(['KeyA', 'Digit1', 'Pad0'].map((code) => devices.labels.of(code))).toEqual(['Q', '1', 'A']);
});

test('keys do not stick after Cmd on macOS, which swallows their release', () => {
  const { controls, send } = setUp();
  send('keydown', { code: 'ArrowLeft' });
  send('keydown', { code: 'MetaLeft', metaKey: true });
  send('keyup', { code: 'MetaLeft' });
  expect(controls.held('left')).toBe(false);
});

test('a key held as a screen opens does nothing until it is released', () => {
  const { devices, controls, send } = setUp();
  send('keydown', { code: 'Space' });
  devices.releaseAll();
  const browserMayAct = send('keydown', { code: 'Space', repeat: true });
  expect([browserMayAct, controls.held('fire')]).toEqual([false, false]);
  send('keyup', { code: 'Space' });
  send('keydown', { code: 'Space' });
  expect(controls.held('fire')).toBe(true);
});

test('of two held directions, the later one is the latest', () => {
  const { devices, controls, send } = setUp();
  send('keydown', { code: 'ArrowRight' });
  devices.buttons.endTick();
  send('keydown', { code: 'ArrowLeft' });
  devices.buttons.endTick();
  expect(controls.latestOf(['right', 'left'])).toBe('left');
  send('keyup', { code: 'ArrowLeft' });
  expect(controls.latestOf(['right', 'left'])).toBe('right');
});

test('once keys have overruled the mouse, a nudge of it does not take over, but a real move does', () => {
  const { controls, send } = setUp();
  send('mousemove', { clientX: 100.4, clientY: 50 });
  expect(controls.pointerUnless(false)).toEqual({ x: 100, y: 50 });
  expect(controls.pointerUnless(true)).toBeNull();
  send('mousemove', { clientX: 103, clientY: 50 });
  expect(controls.pointerUnless(false)).toBeNull();
  send('mousemove', { clientX: 140, clientY: 50 });
  expect(controls.pointerUnless(false)).toEqual({ x: 140, y: 50 });
});

test('a gamepad is polled only while it is plugged in, and unplugging releases its buttons', () => {
  const { devices, controls, send, plugIn, getGamepads } = setUp();
  vi.advanceTimersByTime(100);
  expect(getGamepads).not.toHaveBeenCalled();

  const pad = plugIn();
  pad.buttons[PAD.a]!.pressed = true;
  vi.advanceTimersByTime(20);
  devices.buttons.endTick();
  expect([controls.held('fire'), devices.lastUsed]).toEqual([true, 'gamepad']);

  pad.connected = false;
  send('gamepaddisconnected');
  expect([controls.held('fire'), devices.lastUsed, vi.getTimerCount()]).toEqual([false, 'keyboard', 0]);
});

test('the left stick works the directions without fluttering, and a resting stick is no input', () => {
  const { devices, controls, plugIn } = setUp();
  const pad = plugIn();
  const heldAt = (tilt: number) => {
    pad.axes[0] = tilt;
    vi.advanceTimersByTime(20);
    devices.buttons.endTick();
    return controls.held('right');
  };
  expect([0.45, 0.55, 0.45, 0.1].map(heldAt)).toEqual([false, true, true, false]);
  expect(controls.stick('left')).toBeNull();
});
