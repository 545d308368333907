import type { Hint } from '../../../view/widgets/KeyHints';
import { PAD, padCode } from '../../input/codes';
import type { Hints } from '../../input/Hints';
import { TO_BUTTONS_CODE } from '../../workshop/LevelEditor';
import type { MapController } from './MapController';

const JUMP_CELLS = 10;

type Command = (map: MapController) => void;

const erase: Command = (map) => map.erase();
const leaf =
  (steps: number): Command =>
  (map) =>
    map.leafPalette(steps);
const jump =
  (x: number, y: number): Command =>
  (map) =>
    map.step({ x: x * JUMP_CELLS, y: y * JUMP_CELLS });

/** By code. The arrows, Space and Enter come through the map's own control. */
export const EDITOR_KEYS: Readonly<Record<string, Command>> = {
  KeyQ: leaf(-1),
  KeyE: leaf(1),
  KeyX: erase,
  Delete: erase,
  KeyC: (map) => map.chooseCode(map.brush.codeAtCursor),
  Digit1: (map) => map.chooseTool('pen'),
  Digit2: (map) => map.chooseTool('box'),
  Digit3: (map) => map.chooseTool('fill'),
  Digit4: (map) => map.chooseTool('select'),
  KeyH: (map) => map.mirror('across'),
  KeyV: (map) => map.mirror('down'),
  Minus: (map) => map.zoom(-1),
  Equal: (map) => map.zoom(1),
  Home: jump(-1, 0),
  End: jump(1, 0),
  PageUp: jump(0, -1),
  PageDown: jump(0, 1),
  [padCode(PAD.leftBumper)]: leaf(-1),
  [padCode(PAD.rightBumper)]: leaf(1),
  [padCode(PAD.x)]: erase,
};

export function editorHints(hints: Hints): Hint[] {
  if (hints.device === 'gamepad') {
    return [
      hints.forCodes('Paint', padCode(PAD.a)),
      hints.forCodes('Erase', padCode(PAD.x)),
      hints.forCodes('Tile', padCode(PAD.leftBumper), padCode(PAD.rightBumper)),
      hints.forCodes('Buttons', TO_BUTTONS_CODE),
      hints.forCodes('Back', padCode(PAD.b)),
    ];
  }
  return [
    hints.forCodes('Paint', 'Space'),
    hints.forCodes('Draw as you move', 'ShiftLeft'),
    hints.forCodes('Erase', 'KeyX'),
    hints.forCodes('Tile', 'KeyQ', 'KeyE'),
    hints.forCodes('Tool', 'Digit1', 'Digit2', 'Digit3', 'Digit4'),
    hints.forCodes('Buttons', 'Tab'),
    hints.forCodes('Back', 'Escape'),
  ];
}
