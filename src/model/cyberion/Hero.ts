import type { Adventure } from './story/Adventure';
import type { Creature } from './story/Creature';
import { INVENTORY, type Item } from './story/Item';
import { BARE_HANDED_STRENGTH, SPECIAL_WEAPON_FACTOR, STARTING_ENERGY } from './tuning';

/** The glass figure: what he carries, and how much more he can take. */
export class Hero {
  energy = STARTING_ENERGY;
  private carried: number[];

  constructor(private readonly adventure: Adventure) {
    this.carried = adventure.itemsStartingIn(INVENTORY).map(({ id }) => id);
  }

  get inventory(): Item[] {
    return this.carried.map((id) => this.adventure.item(id));
  }

  /** Weapons do not add up: only the best counts. */
  get strength(): number {
    return this.inventory.reduce((best, item) => Math.max(best, item.strength), BARE_HANDED_STRENGTH);
  }

  baneOf(creature: Creature): Item | undefined {
    return this.inventory.find((item) => item.isBaneOf(creature.id));
  }

  /** What he fights this creature with, if not his hands. */
  weaponAgainst(creature: Creature): Item | undefined {
    return this.baneOf(creature) ?? this.inventory.find(({ strength }) => strength === this.strength);
  }

  strengthAgainst(creature: Creature): number {
    if (this.baneOf(creature) === undefined) return this.strength;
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
}
