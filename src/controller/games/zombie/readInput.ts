import { clamp, scale, unit, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { GUN_KINDS } from '../../../model/zombie/kinds';
import { FIELD } from '../../../model/zombie/tuning';
import type { Aim, ZombieInput } from '../../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { roundAnalogue, type Controls } from '../../input/Controls';
import type { Action } from './actions';

/** A stick's direction is given in whole numbers up to this, which tells apart less than two degrees. */
const STICK_STEPS = 32;
/** A stick walks at full speed before it reaches its rim. */
const STICK_GAIN = 1.25;

export function readInput(controls: Controls<Action>, { player }: ReadOnly<ZombieWorld>): ZombieInput {
  // No tap is long enough to spin the minigun up, so it is held whatever the setting.
  const fire = player.arsenal.inHand.kind === 'minigun' ? controls.held('fire') : controls.fires('fire');
  return {
    move: moveOf(controls),
    aim: aimOf(controls),
    fire,
    grenade: controls.pressed('grenade'),
    gun: gunOf(controls),
    toggleShop: controls.pressed('shop'),
    buy: null,
  };
}

function moveOf(controls: Controls<Action>): Vector {
  const stick = controls.stick('left');
  if (stick === null) return { x: controls.axis('left', 'right'), y: controls.axis('down', 'up') };
  const axis = (tilt: number): number => roundAnalogue(clamp(tilt * STICK_GAIN, -1, 1));
  return { x: axis(stick.x), y: axis(-stick.y) };
}

function aimOf(controls: Controls<Action>): Aim | null {
  const stick = controls.stick('right');
  const keys = { x: controls.axis('aimLeft', 'aimRight'), y: controls.axis('aimDown', 'aimUp') };
  const usesKeys = keys.x !== 0 || keys.y !== 0;
  const pointer = controls.pointerUnless(stick !== null || usesKeys);

  if (stick !== null) {
    const { x, y } = scale(unit(stick), STICK_STEPS);
    return { by: 'stick', x: Math.round(x) + 0, y: Math.round(-y) + 0 };
  }
  if (usesKeys) return { by: 'keys', ...keys };
  return pointer && { by: 'pointer', x: pointer.x - FIELD.width / 2, y: FIELD.height / 2 - pointer.y };
}

function gunOf(controls: Controls<Action>): ZombieInput['gun'] {
  if (controls.pressed('nextGun')) return 'next';
  if (controls.pressed('previousGun')) return 'previous';
  return GUN_KINDS.find((gun) => controls.pressed(gun)) ?? null;
}
