import type { Random } from '../core/Random';
import type { Journey } from './Journey';
import type { Creature } from './story/Creature';
import type { Item } from './story/Item';
import { ROUND_TICKS } from './tuning';

const WORDS = ['BOOM', 'CRASH', 'BANG'] as const;

/** A round runs through the first three. In a standoff the hero may strike again, or back out. */
type FightStage = 'approach' | 'clash' | 'recoil' | 'standoff';

/** The hero against one creature, a round at a time. */
export class Fight {
  stage: FightStage = 'approach';
  stageTicks = 0;
  word: (typeof WORDS)[number] = 'BOOM';
  heroLoss = 0;
  enemyLoss = 0;
  private readonly enemyId: number;

  constructor(
    private readonly journey: Journey,
    enemy: Creature,
  ) {
    this.enemyId = enemy.id;
  }

  get enemy(): Creature {
    return this.journey.adventure.creature(this.enemyId);
  }

  get enemyEnergy(): number {
    return this.journey.energyOf(this.enemy);
  }

  get heroStrength(): number {
    return this.journey.hero.strengthAgainst(this.enemy);
  }

  get weapon(): Item | undefined {
    return this.journey.hero.weaponAgainst(this.enemy);
  }

  strikeAgain(): void {
    this.begin('approach');
  }

  /** Gives the stage that began on this tick, if one did. */
  advance(random: Random, invincible: boolean): FightStage | null {
    if (this.stage === 'standoff' || ++this.stageTicks < ROUND_TICKS[this.stage]) return null;
    if (this.stage === 'approach') this.clash(random, invincible);
    else this.begin(this.stage === 'clash' ? 'recoil' : 'standoff');
    return this.stage;
  }

  private clash(random: Random, invincible: boolean): void {
    const { hero } = this.journey;
    const blow = random.integer(0, this.enemy.strength);
    this.heroLoss = invincible ? 0 : blow;
    this.enemyLoss = random.integer(0, this.heroStrength);
    this.word = random.pick(WORDS);
    hero.energy = Math.max(0, hero.energy - this.heroLoss);
    this.journey.wound(this.enemy, this.enemyLoss);
    this.begin('clash');
  }

  private begin(stage: FightStage): void {
    this.stage = stage;
    this.stageTicks = 0;
  }
}
