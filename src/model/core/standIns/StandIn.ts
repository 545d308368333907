import type { Pilot } from '../GameRules';
import type { Random } from '../Random';
import type { Hands, Mind } from './Mind';
import { AIM_ERROR_RADIANS, SPELL_TICKS, THOUGHT_TICKS, type Skill } from './skills';

/** A mind with a person's limits. It acts late on what it sees, which comes to the same as seeing late. */
export class StandIn<W, Input> implements Pilot<W, Input> {
  /** The inputs for the coming ticks. When they run out, the last is held. */
  private coming: Input[] = [];
  private ticks = 0;
  private isToolInMind = true;

  constructor(
    private readonly mind: Mind<W, Input>,
    private readonly skill: Skill,
    private held: Input,
    private readonly random: Random,
  ) {}

  decide(world: W): Input {
    if (this.ticks % SPELL_TICKS === 0) this.isToolInMind = this.random.chance(this.skill.toolOdds);
    if (this.ticks % THOUGHT_TICKS === 0) this.think(world);
    this.ticks++;
    this.held = this.coming.shift() ?? this.held;
    return this.held;
  }

  private think(world: W): void {
    const { delayTicks, error } = this.skill;
    const plan = this.mind.think(world, this.hands());
    this.coming = [...this.nextInputs(delayTicks + this.random.integer(-error, error)), ...plan];
  }

  private nextInputs(count: number): Input[] {
    const last = this.coming.at(-1) ?? this.held;
    return Array.from({ length: count }, (_, tick) => this.coming[tick] ?? last);
  }

  private hands(): Hands<Input> {
    const { skill, random } = this;
    // Two draws make small errors likelier than large ones.
    const misjudge = (value: number, scale: number): number =>
      value + (random.fraction() - random.fraction()) * scale * skill.error;
    return {
      delay: skill.delayTicks,
      pending: this.nextInputs(skill.delayTicks),
      misaim: (radians) => misjudge(radians, AIM_ERROR_RADIANS),
      misjudge,
      remembersTool: () => this.isToolInMind,
      choose: (best, all) => (skill.buysAtRandom && all.length > 0 ? random.pick(all) : best),
    };
  }
}
