import type { EventQueue } from '../core/EventQueue';
import type { Random } from '../core/Random';
import type { Level } from './map/Level';
import type { NinjaEvent, PlacedEventType } from './NinjaEvent';
import type { NinjaInput } from './NinjaInput';
import type { Stats } from './Stats';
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

  constructor(
    level: Level,
    private readonly stats: Stats,
    private readonly events: EventQueue<NinjaEvent>,
  ) {
    this.village = new Village(level);
  }

  /**
   * Everyone moves; then come her catches, the monsters' catches, the win, and only then her capture.
   * So the last catch wins the level even if a monster reaches her on the same tick.
   */
  update(level: Level, random: Random, input: NinjaInput): 'won' | Failure | null {
    const { village, events } = this;
    const emitAt = (type: PlacedEventType, cell: number): void => {
      events.emit({ type, position: level.map.positionOf(cell) });
    };
    this.ticks++;
    this.stats.countTick();
    if (this.chainTicksLeft > 0 && --this.chainTicksLeft === 0) this.chain = 0;
    village.update({ level, random, input, emitAt, countSkill: (skill) => this.countSkill(skill) });

    for (const { cell } of village.takeTargetsMetByPlayer()) {
      const points = this.scoreCatch();
      events.emit({ type: 'targetCaught', position: level.map.positionOf(cell), points, chain: this.chain });
    }
    for (const { cell } of level.settings.race ? village.takeTargetsMetByMonsters() : []) {
      this.stolen++;
      emitAt('targetStolen', cell);
    }

    // With half of the targets gone to the monsters, the best that she can do is a tie.
    if (this.stolen * 2 >= level.targetCount) {
      events.emit({ type: 'outraced' });
      return 'outraced';
    }
    if (this.catches + this.stolen === level.targetCount) return 'won';
    if (!village.meetsMonster()) return null;

    this.hasSlippedPast ||= village.player.isHidden;
    if (village.player.isHidden || input.invincible === true) return null;
    emitAt('playerCaught', village.player.cell);
    return 'caught';
  }

  private countSkill(skill: 'dash' | 'smoke'): void {
    this.skillsUsed++;
    if (skill === 'smoke') this.stats.countSmokeBomb();
  }

  private scoreCatch(): number {
    this.stats.countCatch();
    this.catches++;
    this.chain++;
    this.chainTicksLeft = POINTS.chainTicks;
    const points = POINTS.catch * Math.min(this.chain, POINTS.longestPaidChain);
    this.points += points;
    return points;
  }
}
