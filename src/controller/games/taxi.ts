import { taxiRules } from '../../model/taxi/shipped';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { taxiLook } from '../../view/taxi/look';
import type { GameDefinition } from '../GameDefinition';
import { PAD } from '../input/codes';
import { DIRECTION_CONTROLS } from '../input/movement';
import { TitleScreen } from './taxi/TitleScreen';

export const taxi: GameDefinition<
  TaxiWorld,
  TaxiInput,
  TaxiEvent,
  'up' | 'left' | 'right' | 'down' | 'pedal'
> = {
  rules: taxiRules,
  look: taxiLook,
  asksNameFirst: true,
  endTableLength: 5,
  actions: {
    up: { label: 'Drive', ...DIRECTION_CONTROLS.up },
    left: { label: 'Steer left', group: 'Steer', ...DIRECTION_CONTROLS.left },
    right: { label: 'Steer right', group: 'Steer', ...DIRECTION_CONTROLS.right },
    down: { label: 'Walk back', ...DIRECTION_CONTROLS.down },
    // On a gamepad, one thumb cannot both steer and stop on the spot.
    pedal: { label: 'Pedal', group: 'Drive', keys: ['Space'], button: PAD.a },
  },

  lobby: (context, mode, exits) => new TitleScreen(context, taxi, mode, exits),

  readInput: (controls) => ({
    x: controls.axis('left', 'right'),
    y: controls.held('pedal') ? -1 : controls.axis('up', 'down'),
  }),
};
