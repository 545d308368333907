import type { Random } from '../core/Random';
import type { Journey } from './Journey';
import type { Creature } from './story/Creature';
import type { Item } from './story/Item';
import { DUEL, ROUND_TICKS } from './tuning';

const WORDS = ['BOOM', 'CRASH', 'BANG'] as const;
export type ClashWord = (typeof WORDS)[number];

/** A round runs through the first three. In a standoff the hero may strike again, or back out. */
type FightStage = 'approach' | 'clash' | 'recoil' | 'standoff';

export type Move = 'attack' | 'guard';

/**
 * A creature with no tell is always ready. One that is winding up lands its hardest blow, unless it is guarded
 * against: then it misses, and is open for a round.
 */
type Stance = 'ready' | 'windingUp' | 'open';

/** What the dice gave in one round. */
interface Clash {
  readonly heroLoss: number;
  readonly enemyLoss: number;
  readonly word: ClashWord;
}

/** The hero against one creature, a round at a time. */
export class Fight {
  private currentStage: FightStage = 'standoff';
  private currentMove: Move = 'attack';
  private currentStance: Stance = 'ready';
  private hardBlowsLeft = 0;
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

  get move(): Move {
    return this.currentMove;
  }

  /** From a round's clash on, it is the stance for the next round. */
  get stance(): Stance {
    return this.currentStance;
  }

  get isHeroFed(): boolean {
    return this.hardBlowsLeft > 0;
  }

  get couldBreakHero(): boolean {
    return this.stance !== 'open' && this.journey.hero.energy <= this.enemy.strength;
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

  beginRound(move: Move): void {
    this.currentMove = move;
    this.begin('approach');
  }

  feedHero(): void {
    this.hardBlowsLeft = DUEL.blowsFromFood;
  }

  /** Gives the stage that began on this tick, if one did. */
  update(random: Random, invincible: boolean): FightStage | null {
    if (this.stage === 'standoff' || ++this.ticksInStage < ROUND_TICKS[this.stage]) return null;
    if (this.stage === 'approach') this.clash(random, invincible);
    else this.begin(this.stage === 'clash' ? 'recoil' : 'standoff');
    return this.stage;
  }

  private clash(random: Random, invincible: boolean): void {
    const blow = this.enemyBlow(random.integer(0, this.enemy.strength));
    const heroLoss = invincible ? 0 : blow;
    const enemyLoss = this.heroBlow(random.integer(0, this.heroStrength));
    this.latest = { heroLoss, enemyLoss, word: random.pick(WORDS) };
    this.journey.hero.hurt(heroLoss);
    this.journey.wound(this.enemy, enemyLoss);
    if (this.move === 'attack' && this.isHeroFed) this.hardBlowsLeft--;
    if (this.enemy.tell !== undefined) this.currentStance = this.nextStance(random);
    this.begin('clash');
  }

  /** A guard is no help against an ordinary blow, or it would be wise to guard in every round. */
  private enemyBlow(roll: number): number {
    if (this.stance === 'ready') return roll;
    return this.stance === 'windingUp' && this.move === 'attack' ? this.enemy.strength : 0;
  }

  private heroBlow(roll: number): number {
    if (this.move === 'guard') return 0;
    return this.stance === 'open' || this.isHeroFed ? this.heroStrength : roll;
  }

  private nextStance(random: Random): Stance {
    if (this.stance === 'windingUp' && this.move === 'guard') return 'open';
    return random.chance(DUEL.windUpChance) ? 'windingUp' : 'ready';
  }

  private begin(stage: FightStage): void {
    this.currentStage = stage;
    this.ticksInStage = 0;
  }
}
