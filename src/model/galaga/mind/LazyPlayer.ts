import type { Pilot } from '../../core/GameRules';
import type { Seat } from '../../core/seats';
import { IDLE_INPUT, type GalagaInput } from '../GalagaInput';
import type { GalagaWorld } from '../GalagaWorld';
import { CENTRE_X } from '../space';

/** It goes this far to each side of the middle. */
const PACE_PX = 60;

/** The best cheap trick known: hold fire, pace from side to side, and take whatever the cursor is on. */
export class LazyPlayer implements Pilot<GalagaWorld, GalagaInput> {
  private move = 1;

  constructor(private readonly seat: Seat) {}

  decide({ field, choice }: GalagaWorld): GalagaInput {
    if (choice !== null) return { ...IDLE_INPUT, fire: choice.trigger.isArmed };
    const { x } = field.team.shipOf(this.seat);
    if (Math.abs(x - CENTRE_X) > PACE_PX) this.move = Math.sign(CENTRE_X - x);
    return { move: this.move, fire: true, bomb: field.mothership?.is('signalling') === true };
  }
}
