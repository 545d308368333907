import type { Seat } from '../../core/seats';
import type { Hands, Mind } from '../../core/standIns/Mind';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { PLAYER } from '../tuning';
import { Autopilot } from './Autopilot';
import { isWaiting, Understudy } from './rehearsal';

/** How far out a skilled player may be about when a monster will get somewhere. */
const TIMING_ERROR_TICKS = 12;

/** Whatever picks her next step. */
export type Stepper = Pick<Autopilot, 'chooseStep'>;

/** Plays a step at a time, by default as the autopilot does, from where her own keys will have taken her by then. */
export class ExamMind implements Mind<NinjaWorld, NinjaInput> {
  constructor(
    private readonly seat: Seat = 0,
    private readonly stepper: Stepper = new Autopilot(seat),
  ) {}

  think(world: NinjaWorld, hands: Hands<NinjaInput>): readonly NinjaInput[] {
    if (isWaiting(world)) return [IDLE];
    const understudy = new Understudy(world, this.seat, hands.pending);
    const lateTicks = hands.misjudge(hands.delay, TIMING_ERROR_TICKS);
    const inputs: NinjaInput[] = [];
    for (let tick = 0; tick < PLAYER.ticksPerCell; tick++) {
      const { player } = understudy;
      const isDue = !player.stride.isUnderWay && (tick === 0 || player.isMoving);
      const wish = isDue ? this.stepper.chooseStep(player, world, lateTicks + tick) : IDLE;
      const input = { ...wish, smoke: wish.smoke && hands.remembersTool() };
      // A key is down for longer than a tick.
      const last = inputs.at(-1);
      inputs.push(
        !isDue && player.stride.elapsedTicks < 3 && last !== undefined ? { ...IDLE, move: last.move } : input,
      );
      understudy.play(input);
    }
    return [...inputs, IDLE];
  }
}
