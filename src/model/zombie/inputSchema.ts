import {
  AXIS,
  exactly,
  FLAG,
  inputOf,
  oneOf,
  orAbsent,
  orNull,
  WHOLE_NUMBER,
  type InputSchema,
} from '../core/inputSchema';
import { COUNTER_SPOTS } from './escape/kinds';
import { GUN_KINDS } from './kinds';
import { WARES } from './shop/wares';
import type { ZombieInput } from './ZombieInput';

const WARE_IDS = WARES.map(({ id }) => id);

export const inputSchema: InputSchema<ZombieInput> = inputOf({
  move: exactly({ x: AXIS, y: AXIS }),
  // The pointer may be any distance beyond the field.
  aim: orNull(exactly({ by: oneOf(['pointer', 'stick', 'keys', 'auto']), x: WHOLE_NUMBER, y: WHOLE_NUMBER })),
  fire: FLAG,
  grenade: FLAG,
  gun: orNull(oneOf([...GUN_KINDS, 'next', 'previous'])),
  toggleShop: FLAG,
  buy: orNull(oneOf(WARE_IDS)),
  pointAt: orAbsent(oneOf([...WARE_IDS, 'done'])),
  roll: orAbsent(FLAG),
  counter: orAbsent(WHOLE_NUMBER),
  pick: orAbsent(oneOf([...COUNTER_SPOTS, 'done'])),
  hover: orAbsent(oneOf([...COUNTER_SPOTS, 'done'])),
});
