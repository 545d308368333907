import { clamp, scale, unit, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import { GUN_KINDS } from '../../../model/zombie/kinds';
import { FIELD } from '../../../model/zombie/tuning';
import { IDLE, type Aim, type ZombieInput } from '../../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { roundAnalogue, type Controls } from '../../input/Controls';
import type { Action } from './actions';

/** A stick's direction is given in whole numbers up to this, which tells apart less than two degrees. */
const STICK_STEPS = 32;
/** A stick walks at full speed before it reaches its rim. */
const STICK_GAIN = 1.25;
const AUTO: Aim = { by: 'auto', x: 0, y: 0 };

export function readInput(
  controls: Controls<Action>,
  world: ReadOnly<ZombieWorld | EscapeWorld>,
  seat: Seat,
): ZombieInput {
  const move = moveOf(controls);
  const isEscape = 'counters' in world;
  const { players } = world.arena;
  if (players.length > 1 && (isEscape ? world.phase === 'shopping' : world.shop.state !== 'closed')) {
    // A click beside the shelves must buy nothing, so the trigger counts only once the keys have taken over.
    const usesMouse = controls.pointerUnless(move.x !== 0 || move.y !== 0) !== null;
    const fire = controls.pressed('fire') && !usesMouse;
    return { ...IDLE, move, fire, gun: gunOf(controls), toggleShop: controls.pressed('shop') };
  }

  // No tap is long enough to spin the minigun up, so it is held whatever the setting.
  const holdsMinigun = players[seat]?.arsenal.inHand.kind === 'minigun';
  return {
    move,
    aim: controls.canAim ? aimOf(controls) : AUTO,
    fire: holdsMinigun ? controls.held('fire') : controls.fires('fire'),
    grenade: controls.pressed('grenade'),
    gun: gunOf(controls),
    toggleShop: controls.pressed('shop'),
    buy: null,
    ...(isEscape && controls.pressed('roll') && { roll: true }),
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
