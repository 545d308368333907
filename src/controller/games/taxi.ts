import { taxiRules } from '../../model/taxi/shipped';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { taxiTurnsLook } from '../../view/taxi/display/turns';
import { taxiLook } from '../../view/taxi/look';
import { gameWithTurns } from '../gameWithTurns';
import { PAD } from '../input/codes';
import { DIRECTION_CONTROLS } from '../input/movement';
import type { Screen } from '../screens/Screen';
import { TitleScreen } from './taxi/TitleScreen';

type Action = 'up' | 'left' | 'right' | 'down' | 'pedal';

export const taxi = gameWithTurns<TaxiWorld, TaxiInput, TaxiEvent, Action>({
  rules: taxiRules,
  look: taxiLook,
  turnsLook: taxiTurnsLook,
  asksNameFirst: true,
  endTableLength: 5,
  actions: {
    up: { label: 'Drive', ...DIRECTION_CONTROLS.up },
    left: { label: 'Steer left', group: 'Steer', ...DIRECTION_CONTROLS.left },
    right: { label: 'Steer right', group: 'Steer', ...DIRECTION_CONTROLS.right },
    down: { label: 'Walk back', ...DIRECTION_CONTROLS.down },
    // On a gamepad, one thumb cannot both steer and stop on the spot.
    pedal: { label: 'Pedal', group: 'Drive', keys: ['Space'], halves: ['Space', 'Enter'], button: PAD.a },
  },

  lobby: (context, mode, exits, seats): Screen => new TitleScreen(context, taxi, mode, exits, seats),

  readInput: (controls) => ({
    x: controls.axis('left', 'right'),
    y: controls.held('pedal') ? -1 : controls.axis('up', 'down'),
  }),
});
