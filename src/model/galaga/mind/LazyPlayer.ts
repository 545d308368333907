import type { Pilot } from '../../core/GameRules';
import type { Seat } from '../../core/seats';
import { IDLE_INPUT, type GalagaInput } from '../GalagaInput';
import type { GalagaWorld } from '../GalagaWorld';
import { CENTRE_X } from '../space';

/** It turns back this near to an end of the row. */
const TURN_PX = 4;

/** The best cheap trick known: hold fire, pace the whole row, and take whatever the cursor is on. */
export class LazyPlayer implements Pilot<GalagaWorld, GalagaInput> {
  private move = 1;

  constructor(private readonly seat: Seat) {}

  decide({ field, choice }: GalagaWorld): GalagaInput {
    if (choice !== null) return { ...IDLE_INPUT, fire: choice.trigger.isArmed };
    const { x, halfWidthPx } = field.team.shipOf(this.seat);
    if (Math.abs(x - CENTRE_X) > CENTRE_X - halfWidthPx - TURN_PX) this.move = Math.sign(CENTRE_X - x);
    return { move: this.move, fire: true, bomb: field.mothership?.is('signalling') === true };
  }
}
