import type { Actions } from '../../input/Bindings';
import { PAD, WHEEL } from '../../input/codes';

const MOVE = { group: 'Move', analogue: { gamepad: 'Left stick' } };
const AIM = { group: 'Aim', analogue: { keyboard: 'Mouse', gamepad: 'Right stick' } };

export const ACTIONS = {
  up: { ...MOVE, label: 'Move up', keys: ['KeyW', 'ArrowUp'], halves: ['KeyW', 'ArrowUp'], button: PAD.up },
  left: {
    ...MOVE,
    label: 'Move left',
    keys: ['KeyA', 'ArrowLeft'],
    halves: ['KeyA', 'ArrowLeft'],
    button: PAD.left,
  },
  down: {
    ...MOVE,
    label: 'Move down',
    keys: ['KeyS', 'ArrowDown'],
    halves: ['KeyS', 'ArrowDown'],
    button: PAD.down,
  },
  right: {
    ...MOVE,
    label: 'Move right',
    keys: ['KeyD', 'ArrowRight'],
    halves: ['KeyD', 'ArrowRight'],
    button: PAD.right,
  },
  aimUp: { ...AIM, label: 'Aim up', keys: ['KeyI'] },
  aimLeft: { ...AIM, label: 'Aim left', keys: ['KeyJ'] },
  aimDown: { ...AIM, label: 'Aim down', keys: ['KeyK'] },
  aimRight: { ...AIM, label: 'Aim right', keys: ['KeyL'] },
  fire: { label: 'Fire', keys: ['Mouse0', 'Space'], halves: ['Space', 'Enter'], button: PAD.rightTrigger },
  grenade: { label: 'Grenade', keys: ['Mouse2', 'KeyG'], halves: ['KeyG', 'Slash'], button: PAD.leftTrigger },
  roll: {
    label: 'Roll',
    keys: ['ShiftLeft', 'KeyF'],
    halves: ['KeyF', 'Quote'],
    button: PAD.a,
    modes: ['escape'],
  },
  // In Escape it only leaves the shop, which says so itself.
  shop: {
    label: 'Shop',
    keys: ['KeyB'],
    halves: ['KeyB', 'KeyL'],
    button: PAD.y,
    modes: ['survival', 'horde'],
  },
  pistol: { label: 'Pistol', group: 'Gun', keys: ['Digit1'], halves: ['Digit1', 'Digit6'] },
  machineGun: { label: 'Machine gun', group: 'Gun', keys: ['Digit2'], halves: ['Digit2', 'Digit7'] },
  sniper: { label: 'Sniper', group: 'Gun', keys: ['Digit3'], halves: ['Digit3', 'Digit8'] },
  laser: { label: 'Laser', group: 'Gun', keys: ['Digit4'], halves: ['Digit4', 'Digit9'] },
  minigun: { label: 'Minigun', group: 'Gun', keys: ['Digit5'], halves: ['Digit5', 'Digit0'] },
  previousGun: {
    label: 'Previous gun',
    group: 'Swap gun',
    keys: ['KeyQ', WHEEL.up],
    halves: ['KeyQ', 'Comma'],
    button: PAD.leftBumper,
  },
  nextGun: {
    label: 'Next gun',
    group: 'Swap gun',
    keys: ['KeyE', WHEEL.down],
    halves: ['KeyE', 'Period'],
    button: PAD.rightBumper,
  },
} satisfies Actions;

export type Action = keyof typeof ACTIONS;
