import { expect, test } from 'vitest';
import { Keyboard } from './Keyboard';

function pressesOf(fields: object) {
  const window = new EventTarget();
  const presses: any[] = [];
  const listener = { press: (press) => presses.push(press) < 0, release() {}, releaseAll() {} };
  // oxlint-disable-next-line no-new -- It works through the listeners that it adds.
  new Keyboard(window, listener);
  window.dispatchEvent(Object.assign(new Event('keydown'), fields));
  return presses;
}

test.each([
  ['QWERTY', 'KeyZ', 'z', 'z'],
  ['Cyrillic', 'KeyZ', 'я', 'z'],
  ['Greek', 'KeyS', 'σ', 's'],
  ['Thai', 'KeyY', '\u0e31', 'y'],
  ['AZERTY', 'KeyW', 'z', 'z'],
  ['AZERTY', 'KeyZ', 'w', 'w'],
  ['QWERTZ', 'KeyY', 'z', 'z'],
  ['Dvorak', 'Slash', 'z', 'z'],
  ['Dvorak', 'KeyZ', ';', ';'],
  ['Caps Lock', 'KeyZ', 'Z', 'z'],
])('on %s, Ctrl or Cmd with %s (%s) is the shortcut %s', (_layout, code, key, shortcut) => {
  expect(pressesOf({ code, key, ctrlKey: true })).toMatchObject([{ shortcut }]);
  expect(pressesOf({ code, key, metaKey: true, shiftKey: true })).toMatchObject([
    { shortcut: shortcut.toUpperCase() },
  ]);
});

test('AltGr makes no shortcut', () => {
  expect(pressesOf({ code: 'KeyZ', key: 'z', ctrlKey: true, altKey: true })[0].shortcut).toBeUndefined();
});

test('the Enter that ends a composition is the input method’s alone', () => {
  expect(pressesOf({ code: 'Enter', key: 'Enter', isComposing: true })).toEqual([]);
});
