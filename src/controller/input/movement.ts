import type { Direction } from '../../view/widgets/Widget';
import type { Actions } from './Bindings';
import { PAD, padCode, standInsFor } from './codes';

/** The arrows, WASD and the gamepad's pad: how every menu is steered, and most games. */
export const DIRECTION_CONTROLS = {
  left: { keys: ['ArrowLeft', 'KeyA'], halves: ['KeyA', 'ArrowLeft'], button: PAD.left },
  up: { keys: ['ArrowUp', 'KeyW'], halves: ['KeyW', 'ArrowUp'], button: PAD.up },
  down: { keys: ['ArrowDown', 'KeyS'], halves: ['KeyS', 'ArrowDown'], button: PAD.down },
  right: { keys: ['ArrowRight', 'KeyD'], halves: ['KeyD', 'ArrowRight'], button: PAD.right },
} as const;

/** For a game that has no better word for them than "move". */
export const MOVE_ACTIONS = {
  left: { label: 'Move left', group: 'Move', ...DIRECTION_CONTROLS.left },
  up: { label: 'Move up', group: 'Move', ...DIRECTION_CONTROLS.up },
  down: { label: 'Move down', group: 'Move', ...DIRECTION_CONTROLS.down },
  right: { label: 'Move right', group: 'Move', ...DIRECTION_CONTROLS.right },
} satisfies Actions;

const DIRECTIONS: ReadonlyMap<string, Direction> = new Map(
  (['left', 'up', 'down', 'right'] as const).flatMap((way) => {
    const { keys, button } = DIRECTION_CONTROLS[way];
    return [...keys, ...[button, ...standInsFor(button)].map(padCode)].map((code) => [code, way]);
  }),
);

/** The way that a key or a button steers a menu, if any. */
export function menuDirectionOf(code: string): Direction | undefined {
  return DIRECTIONS.get(code);
}
