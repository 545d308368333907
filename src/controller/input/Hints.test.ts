import { expect, test } from 'vitest';
import { ACTIONS } from '../games/zombie/actions';
import { Bindings } from './Bindings';
import { Hints } from './Hints';
import { KeyLabels } from './KeyLabels';

function listed(lastUsed, bindings = new Bindings(ACTIONS)) {
  const hints = new Hints({ labels: new KeyLabels(), lastUsed });
  return hints.inFull(bindings.inMode('survival')).map(({ label, keys }) => `${label}: ${keys.join(' ')}`);
}

test('How to Play gives a large group a line for each set of keys, and other actions their own', () => {
  expect(listed('keyboard')).toEqual([
    'Move: W A S D',
    'Move, also: ↑ ← ↓ →',
    'Aim: Mouse',
    'Aim, also: I J K L',
    'Fire: Click Space',
    'Grenade: Right click G',
    'Shop: B',
    'Gun: 1 2 3 4 5',
    'Previous gun: Q Wheel up',
    'Next gun: E Wheel down',
    'Pause: Esc',
    'Mute: M',
  ]);
});

test('it follows the player’s bindings and device', () => {
  expect(listed('keyboard', new Bindings(ACTIONS).with('up', 0, 'KeyT'))).toContain('Move: T A S D');
  expect(listed('gamepad').filter((line) => /^(Aim|Gun)/.test(line))).toEqual(['Aim: Right stick']);
});

test.each([
  ['keyboard', ['Enter', 'P']],
  ['gamepad', ['A', 'Start']],
] as const)('a game’s screen can name the menus’ own controls on a %s', (lastUsed, labels) => {
  const hints = new Hints({ labels: new KeyLabels(), lastUsed });
  expect(['menuChoose', 'menuPause'].map((name) => hints.labelFor(new Bindings(ACTIONS), name))).toEqual(
    labels,
  );
});
