import { expect, test } from 'vitest';
import { Bindings } from './Bindings';

const defaults = new Bindings({
  fire: { label: 'Fire', keys: ['Space', 'Mouse0'], button: 0 },
  bomb: { label: 'Bomb', keys: ['KeyX'] },
});
const warningOf = (bindings: Bindings) => bindings.warning((code) => code);

test('a change replaces one slot, and only changed actions are stored', () => {
  const changed = defaults.with('fire', 0, 'KeyZ').with('fire', 'gamepad', 'Pad7');
  expect(changed.codesOf('fire')).toEqual(['KeyZ', 'Mouse0', 'Pad7']);
  expect(Object.keys(changed.changes)).toEqual(['fire']);
  expect(warningOf(changed)).toBeNull();
});

test('a key that the action already has moves to the new slot', () => {
  expect(defaults.with('fire', 2, 'Space').codesOf('fire', 'keyboard')).toEqual(['Mouse0', 'Space']);
});

test('one key for two actions is a conflict, and an action with no key is pointed out', () => {
  expect(warningOf(defaults.with('bomb', 1, 'Space'))).toBe('Conflict: Space is used for Fire and Bomb.');
  expect(warningOf(defaults.with('bomb', 0, null))).toBe('Bomb has no key.');
});
