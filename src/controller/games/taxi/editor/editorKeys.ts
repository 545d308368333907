import { TOOLS } from '../../../../model/taxi/editor/tuning';
import type { Hint } from '../../../../view/widgets/KeyHints';
import { PAD, padCode } from '../../../input/codes';
import type { Hints } from '../../../input/Hints';
import { TO_BUTTONS_CODE } from '../../../workshop/LevelEditor';
import type { RoadController } from './RoadController';

type Command = (road: RoadController) => void;

export const DRIVE_CODE = 'KeyT';

const erase: Command = (road) => road.erase();
const previous: Command = (road) => road.visitNext(-1);
const next: Command = (road) => road.visitNext(1);

/** By code. The arrows, Space and Enter come through the road's own control. */
export const EDITOR_KEYS: Readonly<Record<string, Command>> = {
  ...Object.fromEntries(
    TOOLS.map((tool, index): [string, Command] => [`Digit${index + 1}`, (road) => road.chooseTool(tool)]),
  ),
  KeyQ: previous,
  KeyE: next,
  KeyX: erase,
  Delete: erase,
  PageUp: (road) => road.leap(1),
  PageDown: (road) => road.leap(-1),
  Home: (road) => road.visit(),
  End: (road) => road.visitLast(),
  [padCode(PAD.leftBumper)]: previous,
  [padCode(PAD.rightBumper)]: next,
  [padCode(PAD.leftTrigger)]: (road) => road.leap(-1),
  [padCode(PAD.rightTrigger)]: (road) => road.leap(1),
  [padCode(PAD.x)]: erase,
  [padCode(PAD.select)]: (road) => road.nextTool(),
};

export function editorHints(hints: Hints): Hint[] {
  if (hints.device === 'gamepad') {
    return [
      hints.forCodes('Place, hold', padCode(PAD.a)),
      hints.forCodes('Remove', padCode(PAD.x)),
      hints.forCodes('Choose', padCode(PAD.leftBumper), padCode(PAD.rightBumper)),
      hints.forCodes('100 m', padCode(PAD.leftTrigger), padCode(PAD.rightTrigger)),
      hints.forCodes('Tool', padCode(PAD.select)),
      hints.forCodes('Buttons', TO_BUTTONS_CODE),
    ];
  }
  return [
    hints.forCodes('Place, hold', 'Space'),
    hints.forCodes('Remove', 'KeyX'),
    hints.forCodes('Choose', 'KeyQ', 'KeyE'),
    hints.forCodes('100 m', 'PageUp'),
    { label: 'Tool', keys: [`1-${TOOLS.length}`] },
    hints.forCodes('Drive', DRIVE_CODE),
    hints.forCodes('Buttons', 'Tab'),
    hints.forCodes('Back', 'Escape'),
  ];
}
