import type { Arena } from '../Arena';
import type { Refusal, ShopSpot, WareId } from '../kinds';
import type { Player } from '../Player';
import type { ZombieInput } from '../ZombieInput';
import { Cursor } from './Cursor';
import { SHELF_ORDER, WARES, type Ware } from './wares';

export interface Offer extends Pick<Ware, 'id' | 'shelf' | 'gun'> {
  readonly price: number;
  /** Null if it can be bought now. */
  readonly refusal: Refusal | null;
}

/** One player's dealings with the shop. Each has prices of their own, which only their own purchases raise. */
export class Customer {
  readonly cursor = new Cursor<WareId>();
  /** They are ready to leave. */
  isDone = false;
  private barredUntilTick = 0;
  private readonly timesBought: Partial<Record<WareId, number>> = {};

  constructor(
    readonly player: Player,
    private readonly arena: Arena,
  ) {}

  get offers(): Offer[] {
    return WARES.map((ware) => this.offerOf(ware));
  }

  /** The play that must pass before they can open the shop. */
  get waitTicks(): number {
    return Math.max(0, this.barredUntilTick - this.arena.ticks);
  }

  barFor(ticks: number): void {
    this.barredUntilTick = Math.max(this.barredUntilTick, this.arena.ticks + ticks);
  }

  enter(): void {
    this.isDone = false;
    this.cursor.spot = 'done';
  }

  /** Moves their cursor, and gives what they pressed on, if anything. */
  browse({ buy, pointAt }: ZombieInput): ShopSpot | null {
    const { cursor } = this;
    if (cursor.browse(this.rows, buy ?? pointAt)) this.arena.emit({ type: 'cursorMoved' }, this.player);
    return cursor.isPressed ? cursor.spot : null;
  }

  buy(id: WareId): void {
    const { player, arena } = this;
    const ware = WARES.find((candidate) => candidate.id === id);
    if (ware === undefined) return;
    const { price, refusal } = this.offerOf(ware);
    if (refusal !== null) {
      arena.emit({ type: 'refused', ware: id, refusal }, player);
      return;
    }
    player.stats.spend(price);
    this.timesBought[id] = (this.timesBought[id] ?? 0) + 1;
    ware.deliver(player, arena);
    arena.emit({ type: 'bought', ware: id }, player);
  }

  /** The cursor passes over a shelf that is sold out, unless it is on it. */
  private get rows(): ShopSpot[][] {
    const { offers, cursor } = this;
    const shelves = SHELF_ORDER.map((name) => offers.filter(({ shelf }) => shelf === name))
      .filter((row) => row.some(({ id, refusal }) => refusal !== 'owned' || id === cursor.spot))
      .map((row) => row.map(({ id }) => id));
    return [['done'], ...shelves];
  }

  private offerOf(ware: Ware): Offer {
    const { player, arena } = this;
    const { id, shelf, gun } = ware;
    const price = ware.priceAfter(this.timesBought[id] ?? 0) * arena.mode.priceFactor;
    const refusal = ware.obstacle(player, arena) ?? (price > player.stats.cash ? 'cash' : null);
    return { id, shelf, gun, price, refusal };
  }
}
