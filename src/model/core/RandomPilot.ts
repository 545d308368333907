import type { GameRules, Pilot } from './GameRules';
import { Random } from './Random';
import type { BaseInput } from './World';

const LONGEST_HOLD_TICKS = 40;

/** Mashes the controls, holding each input for a while: fresh noise every tick would only shiver in place. */
export class RandomPilot<Input extends BaseInput> implements Pilot<unknown, Input> {
  private readonly random: Random;
  private input: Input;
  private ticksLeft = 0;

  constructor(
    private readonly rules: Pick<GameRules<never, Input>, 'idleInput' | 'randomInput'>,
    seed: number,
  ) {
    // Not the world's seed, or the player would mirror the world's own luck.
    this.random = new Random(~seed);
    this.input = rules.idleInput;
  }

  decide(): Input {
    if (this.ticksLeft === 0) {
      this.input = this.rules.randomInput(this.random);
      this.ticksLeft = this.random.integer(1, LONGEST_HOLD_TICKS);
    }
    this.ticksLeft--;
    return this.input;
  }
}
