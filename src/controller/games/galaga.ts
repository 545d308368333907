import { clamp } from '../../model/core/geometry';
import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { galagaRules } from '../../model/galaga/rules';
import { galagaTurnsLook } from '../../view/galaga/hud/turns';
import { galagaLook } from '../../view/galaga/look';
import { gameWithTurns } from '../gameWithTurns';
import { PAD } from '../input/codes';
import { roundAnalogue } from '../input/Controls';
import { MOVE_ACTIONS } from '../input/movement';
import { PracticeScreen } from './galaga/PracticeScreen';

export const galaga = gameWithTurns<
  GalagaWorld,
  GalagaInput,
  GalagaEvent,
  'left' | 'right' | 'fire' | 'bomb'
>({
  rules: galagaRules,
  look: galagaLook,
  turnsLook: galagaTurnsLook,
  levelLabel: 'Stage',
  actions: {
    left: MOVE_ACTIONS.left,
    right: MOVE_ACTIONS.right,
    fire: { label: 'Fire', keys: ['Space', 'Mouse0'], halves: ['Space', 'Enter'], button: PAD.a },
    bomb: {
      label: 'Bomb',
      keys: ['KeyX', 'ShiftLeft', 'Mouse2'],
      halves: ['KeyE', 'Slash'],
      button: PAD.b,
      modes: ['arcade', 'caravan', 'voyage'],
    },
  },
  startPicker: {
    label: 'Practice',
    open: (context, exits, back) => new PracticeScreen(context, exits, back),
  },

  readInput(controls, world, seat) {
    const ship = world.ships[seat] ?? world.ship;
    const steering = controls.axis('left', 'right');
    // A choice has buttons for the mouse, which must not steer its cursor as well.
    const pointer = controls.pointerUnless(steering !== 0 || world.choice !== null);
    // The ship flies toward the pointer at its usual speed, so the mouse has no advantage.
    const move = pointer === null ? steering : clamp((pointer.x - ship.x) / ship.traits.pxPerTick, -1, 1);
    return { move: roundAnalogue(move), fire: controls.fires('fire'), bomb: controls.pressed('bomb') };
  },
});
