import { GUN_KINDS, type GunKind } from '../../kinds';
import { Cursor } from '../../shop/Cursor';
import { UPGRADES } from '../../tuning';
import type { Reporter } from '../../ZombieEvent';
import { IDLE, type ZombieInput } from '../../ZombieInput';
import type { EscapeEvent } from '../EscapeEvent';
import { SLOTS, type CounterSpot, type PerkId, type Slot } from '../kinds';
import type { PerkFacts } from '../perks/Perk';
import { PERKS } from '../perks/perks';
import type { Survivor } from '../Survivor';
import type { Terms } from '../Terms';
import { ESCAPE_GUNS, PRICES } from '../tuning';
import { canUse, dealPerks } from './dealPerks';

/** A perk on the shelf. A locked one stays, at its price, through rerolls and into the next shop. */
interface Shelved {
  readonly id: PerkId;
  readonly price: number;
  isLocked: boolean;
}

export interface Ware {
  readonly spot: CounterSpot;
  readonly price: number;
  /** Null if it can be bought now. */
  readonly refusal: 'cash' | 'atLimit' | null;
}

export interface PerkOffer extends Ware, Readonly<Shelved> {
  readonly slot: Slot;
  readonly facts: PerkFacts;
  /** How many they have already. */
  readonly held: number;
}

/** From the top down, as a cursor walks them. */
const ROWS: readonly (readonly (CounterSpot | 'done')[])[] = [
  ...SLOTS.map((slot) => [`perk${slot}`, `lock${slot}`] as const),
  GUN_KINDS,
  ['reroll', 'heart', 'done'],
];

/** One survivor's side of the shop between waves. */
export class Counter {
  readonly cursor = new Cursor<CounterSpot>();
  isDone = false;
  /** What they last pressed, and whether it was sold. */
  receipt: {
    readonly spot: CounterSpot;
    readonly perkName: string | null;
    readonly refusal: Ware['refusal'];
  } | null = null;
  private shelf: (Shelved | null)[] = SLOTS.map(() => null);
  private wave = 0;
  private rerolls = 0;

  constructor(
    readonly player: Survivor,
    private readonly terms: Terms,
  ) {}

  get perks(): PerkOffer[] {
    return SLOTS.flatMap((slot) => {
      const shelved = this.shelf[slot];
      if (!shelved) return [];
      const held = this.player.build.countOf(shelved.id);
      return { ...shelved, ...this.ware(`perk${slot}`, shelved.price), slot, facts: PERKS[shelved.id], held };
    });
  }

  get guns(): (Ware & { readonly spot: GunKind })[] {
    return GUN_KINDS.map((spot) => {
      const { isOwned, upgrades } = this.player.arsenal.guns[spot];
      let price = isOwned ? ESCAPE_GUNS[spot].upgradePrice : ESCAPE_GUNS[spot].price;
      for (let step = 0; step < upgrades; step++) price *= UPGRADES.priceGrowth;
      return { ...this.ware(spot, this.priced(price), upgrades === UPGRADES.most), spot };
    });
  }

  get heart(): Ware {
    const { lives, hearts } = this.player;
    return this.ware('heart', this.priced(PRICES.heart + PRICES.heartPerWave * this.wave), lives >= hearts);
  }

  /** It is free once the shelf has been bought bare, and refused where it could bring nothing new. */
  get reroll(): Ware {
    const price = this.priced((PRICES.reroll + PRICES.rerollPerWave * this.wave) * (1 + this.rerolls / 2));
    const isAllLocked = this.shelf.every((shelved) => shelved?.isLocked);
    const hasMore = this.terms.stock.some(
      (id) => canUse(this.player, id) && !this.shelf.some((shelved) => shelved?.id === id),
    );
    return this.ware(
      'reroll',
      this.shelf.every((shelved) => shelved === null) ? 0 : price,
      isAllLocked || !hasMore,
    );
  }

  /** After this wave. */
  open(wave: number): void {
    this.wave = wave;
    this.rerolls = 0;
    this.isDone = false;
    this.receipt = null;
    // On a lock, where a trigger that is still being mashed neither spends nor leaves.
    this.cursor.spot = 'lock0';
    this.restock();
  }

  /** One player works the window's own focus. Two each have a cursor, which they walk and fire. */
  serve(input: ZombieInput, shop: Reporter<EscapeEvent>): void {
    // The mouse can wander over a partner's counter, but has no say there.
    const own = (input.counter ?? this.player.seat) === this.player.seat ? input : IDLE;
    const pressed = this.terms.seats === 2 ? this.browse(own, shop) : null;
    const spot = input.toggleShop ? 'done' : (own.pick ?? pressed);
    if (spot === 'done') {
      this.isDone = !this.isDone;
      shop.emit({ type: 'doneChanged' }, this.player);
    } else if (spot !== null) {
      shop.emit({ type: this.press(spot) }, this.player);
    }
  }

  private browse({ pick, hover }: ZombieInput, shop: Reporter<EscapeEvent>): CounterSpot | 'done' | null {
    const { cursor } = this;
    if (cursor.browse(ROWS, pick ?? hover)) shop.emit({ type: 'cursorMoved' }, this.player);
    return cursor.isPressed ? cursor.spot : null;
  }

  private press(spot: CounterSpot): 'sold' | 'unsold' | 'rerolled' | 'locked' {
    const toLock = this.shelf[SLOTS.findIndex((slot) => spot === `lock${slot}`)];
    if (toLock) {
      toLock.isLocked = !toLock.isLocked;
      return 'locked';
    }
    const perk = this.perks.find((offer) => offer.spot === spot);
    const gun = this.guns.find((offer) => offer.spot === spot);
    const ware = perk ?? gun ?? [this.heart, this.reroll].find((offer) => offer.spot === spot);
    if (ware === undefined) return 'unsold';
    this.receipt = { spot, perkName: perk?.facts.name ?? null, refusal: ware.refusal };
    if (ware.refusal !== null) return 'unsold';

    this.player.stats.spend(ware.price);
    if (perk !== undefined) this.sellPerk(perk);
    if (gun !== undefined) this.player.arsenal.improve(gun.spot);
    if (spot === 'heart') this.player.heal(1);
    if (spot !== 'reroll') return 'sold';
    this.rerolls++;
    this.restock();
    return 'rerolled';
  }

  private sellPerk({ id, slot }: PerkOffer): void {
    this.player.takePerk(id);
    this.shelf[slot] = null;
  }

  private restock(): void {
    const kept = this.shelf.map((shelved) => (shelved?.isLocked ? shelved : null));
    const random = this.terms.randomFor('offers', this.wave, this.rerolls, this.player.seat);
    const fresh = dealPerks(this.terms.stock, this.player, random).filter(
      (id) => !kept.some((shelved) => shelved?.id === id),
    );
    const markUp = 1 + PRICES.riseAWave * this.wave + PRICES.riseAPerk * this.player.build.size;
    this.shelf = kept.map((shelved) => {
      const id = shelved === null ? fresh.shift() : undefined;
      if (id === undefined) return shelved;
      return { id, price: this.priced(PERKS[id].price * markUp), isLocked: false };
    });
  }

  private priced(dollars: number): number {
    return Math.round(dollars * this.terms.team.prices);
  }

  private ware(spot: CounterSpot, price: number, isAtLimit = false): Ware {
    return { spot, price, refusal: isAtLimit ? 'atLimit' : price > this.player.stats.cash ? 'cash' : null };
  }
}
