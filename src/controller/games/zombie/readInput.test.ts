import { expect, test } from 'vitest';
import { holding, openShop, quietForTwo } from '../../../model/zombie/testing/play';
import { IDLE } from '../../../model/zombie/ZombieInput';
import { Bindings } from '../../input/Bindings';
import { ButtonState } from '../../input/ButtonState';
import { Controls } from '../../input/Controls';
import { ACTIONS } from './actions';
import { readInput } from './readInput';

function inputOf(
  codes,
  {
    pointer = null,
    sticks = {},
    gun = 'pistol',
    isSecondTick = false,
    holdToFire = true,
    world = holding(gun),
  } = {},
) {
  const buttons = new ButtonState();
  Object.assign(buttons.sticks, sticks);
  for (const code of codes) buttons.press(code);
  if (isSecondTick) buttons.endTick();
  const controls = new Controls(
    buttons,
    new Bindings(ACTIONS),
    { position: () => pointer, rest() {} },
    holdToFire,
  );
  return readInput(controls, world, 0);
}

test('WASD moves', () => {
  const moves = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => Object.values(inputOf([code]).move));
  expect(moves).toEqual([
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
  ]);
});

test('the mouse aims, the left button fires, and the right throws a grenade', () => {
  const pointer = { x: 250.2, y: 30 };
  expect(inputOf(['Mouse0'], { pointer })).toEqual({
    ...IDLE,
    aim: { by: 'pointer', x: 10, y: 150 },
    fire: true,
  });
  expect(inputOf(['Mouse2'])).toEqual({ ...IDLE, grenade: true });
});

test('1 to 5 choose the gun', () => {
  const guns = [1, 2, 3, 4, 5].map((digit) => inputOf([`Digit${digit}`]).gun);
  expect(guns).toEqual(['pistol', 'machineGun', 'sniper', 'laser', 'minigun']);
});

test('B opens and closes the shop, once a press', () => {
  expect([false, true].map((isSecondTick) => inputOf(['KeyB'], { isSecondTick }).toggleShop)).toEqual([
    true,
    false,
  ]);
});

test('the left stick walks and the right stick aims, in rounded numbers, ahead of the mouse', () => {
  const sticks = { left: { x: 0.41, y: -0.9 }, right: { x: -0.3, y: 0.4 } };
  const { move, aim } = inputOf([], { sticks, pointer: { x: 0, y: 0 } });
  expect([move, aim]).toEqual([
    { x: 0.5, y: 1 },
    { by: 'stick', x: -19, y: -26 },
  ]);
});

test('with Hold to fire off, only the minigun goes on firing', () => {
  const fires = (gun) => inputOf(['Space'], { gun, isSecondTick: true, holdToFire: false }).fire;
  expect(['machineGun', 'minigun'].map(fires)).toEqual([false, true]);
});

test('a seat with neither mouse nor pad lets the gun aim', () => {
  const controls = new Controls(new ButtonState(), new Bindings({}), null, true);
  expect(readInput(controls, quietForTwo().world, 1).aim.by).toBe('auto');
});

test('in the shop for two a fresh press of the trigger buys, but a click beside the shelves does not', () => {
  const world = openShop(quietForTwo().world);
  const presses = [
    inputOf(['Space'], { world }),
    inputOf(['Space'], { world, isSecondTick: true }),
    inputOf(['Mouse0'], { world, pointer: { x: 5, y: 5 } }),
  ];
  expect(presses.map(({ fire }) => fire)).toEqual([true, false, false]);
});
