import { CODE } from '../../../model/ninja/tuning';
import type { Hint } from '../../../view/widgets/KeyHints';
import { PAD, padCode } from '../../input/codes';
import type { Devices } from '../../input/Devices';
import type { MapHands } from './MapHands';

const JUMP_CELLS = 10;

type Command = (hands: MapHands) => void;

const erase: Command = (hands) => hands.confirm(CODE.floor);
const leaf =
  (steps: number): Command =>
  (hands) =>
    hands.leafPalette(steps);
const jump =
  (x: number, y: number): Command =>
  (hands) =>
    hands.step({ x: x * JUMP_CELLS, y: y * JUMP_CELLS });

/** By code. The arrows, Space and Enter come through the map's own control. */
export const EDITOR_KEYS: Readonly<Record<string, Command>> = {
  KeyQ: leaf(-1),
  KeyE: leaf(1),
  KeyX: erase,
  Delete: erase,
  KeyC: (hands) => hands.chooseCode(hands.brush.codeAtCursor),
  Digit1: (hands) => hands.chooseTool('pen'),
  Digit2: (hands) => hands.chooseTool('box'),
  Digit3: (hands) => hands.chooseTool('fill'),
  Minus: (hands) => hands.zoom(-1),
  Equal: (hands) => hands.zoom(1),
  Home: jump(-1, 0),
  End: jump(1, 0),
  PageUp: jump(0, -1),
  PageDown: jump(0, 1),
  [padCode(PAD.leftBumper)]: leaf(-1),
  [padCode(PAD.rightBumper)]: leaf(1),
  [padCode(PAD.x)]: erase,
};

/** The map keeps the pad's arrows, so this takes the focus off it, as Tab does. */
export const LEAVE_MAP_CODE = padCode(PAD.y);

export function editorHints({ labels, lastUsed }: Devices): Hint[] {
  const hint = (label: string, ...codes: string[]): Hint => ({
    label,
    keys: codes.map((code) => labels.of(code)),
  });
  if (lastUsed === 'gamepad') {
    return [
      hint('Paint', padCode(PAD.a)),
      hint('Erase', padCode(PAD.x)),
      hint('Tile', padCode(PAD.leftBumper), padCode(PAD.rightBumper)),
      hint('Buttons', LEAVE_MAP_CODE),
      hint('Back', padCode(PAD.b)),
    ];
  }
  return [
    hint('Paint', 'Space'),
    hint('Draw as you move', 'ShiftLeft'),
    hint('Erase', 'KeyX'),
    hint('Tile', 'KeyQ', 'KeyE'),
    hint('Tool', 'Digit1', 'Digit2', 'Digit3'),
    hint('Buttons', 'Tab'),
    hint('Back', 'Escape'),
  ];
}
