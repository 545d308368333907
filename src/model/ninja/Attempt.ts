import type { Random } from '../core/Random';
import type { Level } from './map/Level';
import type { NinjaEvent, PlacedEventType } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import { POINTS } from './tuning';
import { Village } from './Village';

export type Failure = 'caught' | 'outraced';

/** One try at one level, with its clock and its points. */
export class Attempt {
  readonly village: Village;
  ticks = 0;
  points = 0;
  catches = 0;
  /** By the monsters, in a race. */
  stolen = 0;
  chain = 0;
  chainTicksLeft = 0;
  skillsUsed = 0;
  /** She has been in a monster's cell, hidden by smoke. */
  hasSlippedPast = false;

  constructor(level: Level) {
    this.village = new Village(level);
  }

  /**
   * Everyone moves; then come her catches, the monsters' catches, the win, and only then her capture.
   * So the last catch wins the level even if a monster reaches her on the same tick.
   */
  update(level: Level, random: Random, input: NinjaInput, events: NinjaEvent[]): 'won' | Failure | null {
    const { village } = this;
    const announce = (type: PlacedEventType, cell: number): void => {
      if (type === 'dashed' || type === 'smokeThrown') this.skillsUsed++;
      events.push({ type, position: level.map.positionOf(cell) });
    };
    this.ticks++;
    if (this.chainTicksLeft > 0 && --this.chainTicksLeft === 0) this.chain = 0;
    village.update(level, random, input, announce);

    for (const { cell } of village.takeTargetsMetByPlayer()) {
      const points = this.scoreCatch();
      events.push({ type: 'targetCaught', position: level.map.positionOf(cell), points, chain: this.chain });
    }
    for (const { cell } of level.settings.race ? village.takeTargetsMetByMonsters() : []) {
      this.stolen++;
      announce('targetStolen', cell);
    }

    // With half of the targets gone to the monsters, the best that she can do is a tie.
    if (this.stolen * 2 >= level.targetCount) {
      events.push({ type: 'outraced' });
      return 'outraced';
    }
    if (this.catches + this.stolen === level.targetCount) return 'won';
    if (!village.meetsMonster()) return null;

    this.hasSlippedPast ||= village.player.isHidden;
    if (village.player.isHidden || input.invincible === true) return null;
    announce('playerCaught', village.player.cell);
    return 'caught';
  }

  private scoreCatch(): number {
    this.catches++;
    this.chain++;
    this.chainTicksLeft = POINTS.chainTicks;
    const points = POINTS.catch * Math.min(this.chain, POINTS.longestPaidChain);
    this.points += points;
    return points;
  }
}
