import type { CareerEvent } from '../../model/taxi/career/CareerEvent';
import type { CareerWorld } from '../../model/taxi/career/CareerWorld';
import { taxiRules } from '../../model/taxi/shipped';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { lookWithMode } from '../../view/core/lookWithMode';
import { careerLook } from '../../view/taxi/career/look';
import { taxiTurnsLook } from '../../view/taxi/display/turns';
import { taxiLook } from '../../view/taxi/look';
import { gameWithTurns } from '../gameWithTurns';
import { PAD } from '../input/codes';
import { roundAnalogue, type Controls } from '../input/Controls';
import { DIRECTION_CONTROLS } from '../input/movement';
import type { Screen } from '../screens/Screen';
import { NightPicker } from './taxi/NightPicker';
import { TitleScreen } from './taxi/TitleScreen';

type Action = 'up' | 'left' | 'right' | 'down' | 'pedal' | 'brake' | 'boost';

export const taxi = gameWithTurns<TaxiWorld | CareerWorld, TaxiInput, TaxiEvent | CareerEvent, Action>({
  rules: taxiRules,
  look: lookWithMode(taxiLook, careerLook),
  turnsLook: taxiTurnsLook,
  asksNameFirst: true,
  endTableLength: 5,
  actions: {
    up: { label: 'Drive', ...DIRECTION_CONTROLS.up },
    left: { label: 'Steer left', group: 'Steer', ...DIRECTION_CONTROLS.left },
    right: { label: 'Steer right', group: 'Steer', ...DIRECTION_CONTROLS.right },
    down: { label: 'Walk back', modes: ['shift', 'overtime'], ...DIRECTION_CONTROLS.down },
    // On a gamepad, one thumb cannot both steer and stop on the spot.
    pedal: { label: 'Pedal', group: 'Drive', keys: ['Space'], halves: ['Space', 'Enter'], button: PAD.a },
    brake: { label: 'Brake', modes: ['career'], keys: DIRECTION_CONTROLS.down.keys, button: PAD.leftTrigger },
    boost: {
      label: 'Boost',
      modes: ['career'],
      keys: ['KeyX', 'ShiftLeft'],
      button: PAD.rightTrigger,
    },
  },

  lobby: (context, mode, exits, seats): Screen => new TitleScreen(context, taxi, mode, exits, seats),
  startPicker: {
    label: 'One Night',
    open: (context, exits, back, _seats, difficulty): Screen =>
      new NightPicker(context, taxi, exits, back, difficulty),
  },
  loadKit: async () => (await import('./taxi/editor/routeKit')).routeKit,

  readInput: (controls, world) => ('garage' in world ? readCareer(controls) : readShift(controls)),
});

function readShift(controls: Controls<Action>): TaxiInput {
  return { x: controls.axis('left', 'right'), y: controls.held('pedal') ? -1 : controls.axis('up', 'down') };
}

/** The brake beats the throttle, so that nobody need let go of one to use the other. A stick steers by degrees. */
function readCareer(controls: Controls<Action>): TaxiInput {
  const tilt = controls.stick('left');
  const throttle = controls.held('up') || controls.held('pedal') ? -1 : 0;
  return {
    x: tilt === null ? controls.axis('left', 'right') : roundAnalogue(tilt.x),
    y: controls.held('brake') ? 1 : throttle,
    ...(controls.held('boost') && { boost: true }),
  };
}
