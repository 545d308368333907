import type { Adventure } from './story/Adventure';
import type { Creature } from './story/Creature';
import { INVENTORY, type Item } from './story/Item';
import { BARE_HANDED_STRENGTH, FOOD_ENERGY, SPECIAL_WEAPON_FACTOR, STARTING_ENERGY } from './tuning';

/** The hero, for those who only ask about him. */
export type ReadonlyHero = Omit<Hero, 'receive' | 'partWith' | 'eat' | 'hurt' | 'rest'>;

/** The glass figure: what he carries, and how much more he can take. */
export class Hero {
  private energyLeft = STARTING_ENERGY;
  private mealsEaten = 0;
  private carried: number[];

  constructor(private readonly adventure: Adventure) {
    this.carried = adventure.itemsStartingIn(INVENTORY).map(({ id }) => id);
  }

  get energy(): number {
    return this.energyLeft;
  }

  get meals(): number {
    return this.mealsEaten;
  }

  get inventory(): Item[] {
    return this.carried.map((id) => this.adventure.item(id));
  }

  get food(): Item[] {
    return this.inventory.filter(({ isFood }) => isFood);
  }

  /** Weapons do not add up: only the best counts. */
  get strength(): number {
    return this.inventory.reduce((best, item) => Math.max(best, item.strength), BARE_HANDED_STRENGTH);
  }

  specialWeaponAgainst(creature: Creature): Item | undefined {
    return this.inventory.find((item) => item.isSpecialAgainst(creature.id));
  }

  /** What he fights this creature with, if not his hands. */
  weaponAgainst(creature: Creature): Item | undefined {
    return (
      this.specialWeaponAgainst(creature) ?? this.inventory.find(({ strength }) => strength === this.strength)
    );
  }

  strengthAgainst(creature: Creature): number {
    if (this.specialWeaponAgainst(creature) === undefined) return this.strength;
    return Math.max(this.strength, Math.floor(SPECIAL_WEAPON_FACTOR * creature.strength));
  }

  has(item: number): boolean {
    return this.carried.includes(item);
  }

  receive(item: number): void {
    if (!this.has(item)) this.carried.push(item);
  }

  partWith(item: number): void {
    this.carried = this.carried.filter((id) => id !== item);
  }

  eat(item: number): void {
    this.partWith(item);
    this.energyLeft += FOOD_ENERGY;
    this.mealsEaten++;
  }

  hurt(loss: number): void {
    this.energyLeft = Math.max(0, this.energyLeft - loss);
  }

  rest(): void {
    this.energyLeft = STARTING_ENERGY;
  }
}
