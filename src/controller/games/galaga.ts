import { clamp } from '../../model/core/geometry';
import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { galagaRules } from '../../model/galaga/rules';
import { SHIP_SPEED_PX_PER_TICK } from '../../model/galaga/tuning';
import { galagaTurnsLook } from '../../view/galaga/hud/turns';
import { galagaLook } from '../../view/galaga/look';
import { gameWithTurns } from '../gameWithTurns';
import { PAD } from '../input/codes';
import { roundAnalogue } from '../input/Controls';
import { MOVE_ACTIONS } from '../input/movement';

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
    bomb: { label: 'Bomb', keys: ['KeyX', 'ShiftLeft', 'Mouse2'], halves: ['KeyE', 'Slash'], button: PAD.b },
  },

  readInput(controls, world, seat) {
    const ship = world.ships[seat] ?? world.ship;
    const steering = controls.axis('left', 'right');
    const pointer = controls.pointerUnless(steering !== 0);
    // The ship flies toward the pointer at its usual speed, so the mouse has no advantage.
    const move = pointer === null ? steering : clamp((pointer.x - ship.x) / SHIP_SPEED_PX_PER_TICK, -1, 1);
    return { move: roundAnalogue(move), fire: controls.fires('fire'), bomb: controls.pressed('bomb') };
  },
});
