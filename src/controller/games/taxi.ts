import { taxiRules } from '../../model/taxi/shipped';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { taxiLook } from '../../view/taxi/look';
import type { GameDefinition } from '../GameDefinition';
import { PAD } from '../input/codes';
import { WAYS } from '../input/movement';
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
    up: { label: 'Drive', ...WAYS.up },
    left: { label: 'Steer left', group: 'Steer', ...WAYS.left },
    right: { label: 'Steer right', group: 'Steer', ...WAYS.right },
    down: { label: 'Walk back', ...WAYS.down },
    // On a gamepad, one thumb cannot both steer and stop on the spot.
    pedal: { label: 'Pedal', group: 'Drive', keys: ['Space'], button: PAD.a },
  },

  lobby: (shell, mode, exits) => new TitleScreen(shell, taxi, mode, exits),

  readInput: (controls) => ({
    x: controls.axis('left', 'right'),
    y: controls.held('pedal') ? -1 : controls.axis('up', 'down'),
  }),
};
