import type { Random } from '../core/Random';
import type { Journey } from './Journey';
import type { Creature } from './story/Creature';
import type { Item } from './story/Item';
import { ROUND_TICKS } from './tuning';

const WORDS = ['BOOM', 'CRASH', 'BANG'] as const;
export type ClashWord = (typeof WORDS)[number];

/** A round runs through the first three. In a standoff the hero may strike again, or back out. */
type FightStage = 'approach' | 'clash' | 'recoil' | 'standoff';

/** What the dice gave in one round. */
interface Clash {
  readonly heroLoss: number;
  readonly enemyLoss: number;
  readonly word: ClashWord;
}

/** The hero against one creature, a round at a time. */
export class Fight {
  private currentStage: FightStage = 'approach';
  private ticksInStage = 0;
  private latest: Clash = { heroLoss: 0, enemyLoss: 0, word: 'BOOM' };
  private readonly enemyId: number;

  constructor(
    private readonly journey: Pick<Journey, 'adventure' | 'hero' | 'energyOf' | 'wound'>,
    enemy: Creature,
  ) {
    this.enemyId = enemy.id;
  }

  get stage(): FightStage {
    return this.currentStage;
  }

  get stageTicks(): number {
    return this.ticksInStage;
  }

  get lastClash(): Clash {
    return this.latest;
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
  update(random: Random, invincible: boolean): FightStage | null {
    if (this.stage === 'standoff' || ++this.ticksInStage < ROUND_TICKS[this.stage]) return null;
    if (this.stage === 'approach') this.clash(random, invincible);
    else this.begin(this.stage === 'clash' ? 'recoil' : 'standoff');
    return this.stage;
  }

  private clash(random: Random, invincible: boolean): void {
    const blow = random.integer(0, this.enemy.strength);
    const heroLoss = invincible ? 0 : blow;
    const enemyLoss = random.integer(0, this.heroStrength);
    this.latest = { heroLoss, enemyLoss, word: random.pick(WORDS) };
    this.journey.hero.hurt(heroLoss);
    this.journey.wound(this.enemy, enemyLoss);
    this.begin('clash');
  }

  private begin(stage: FightStage): void {
    this.currentStage = stage;
    this.ticksInStage = 0;
  }
}
