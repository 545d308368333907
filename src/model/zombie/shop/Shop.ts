import type { Arena } from '../Arena';
import type { Refusal, WareId } from '../kinds';
import { SHOP_SLIDE_TICKS } from '../tuning';
import { WARES, type Ware } from './wares';

export interface Offer extends Pick<Ware, 'id' | 'shelf' | 'gun'> {
  readonly price: number;
  /** Null if it can be bought now. */
  readonly refusal: Refusal | null;
}

/** The shutter and the till. Play stands still unless it is quite closed. */
export class Shop {
  state: 'closed' | 'opening' | 'open' | 'closing' = 'closed';
  /** From 0, closed, to `SHOP_SLIDE_TICKS`, open. */
  private slideTicks = 0;
  private readonly timesBought: Partial<Record<WareId, number>> = {};

  /** How far up it is, from 0 to 1. It speeds up and then slows, the same in both directions. */
  get raisedShare(): number {
    const time = this.slideTicks / SHOP_SLIDE_TICKS;
    return time * time * (3 - 2 * time);
  }

  /** In mid-slide it turns round where it is, so it always comes to rest at one end. */
  toggle(arena: Arena): void {
    this.state = this.state === 'closed' || this.state === 'closing' ? 'opening' : 'closing';
    arena.emit({ type: this.state === 'opening' ? 'shopOpened' : 'shopClosed' });
  }

  slide(): void {
    if (this.state === 'opening' && ++this.slideTicks === SHOP_SLIDE_TICKS) this.state = 'open';
    if (this.state === 'closing' && --this.slideTicks === 0) this.state = 'closed';
  }

  offers(arena: Arena): Offer[] {
    return WARES.map((ware) => this.offerOf(ware, arena));
  }

  sell(id: WareId, arena: Arena): void {
    const ware = WARES.find((candidate) => candidate.id === id);
    if (ware === undefined || this.state !== 'open') return;
    const { price, refusal } = this.offerOf(ware, arena);
    if (refusal !== null) {
      arena.emit({ type: 'refused', ware: id, refusal });
      return;
    }
    arena.stats.spend(price);
    this.timesBought[id] = (this.timesBought[id] ?? 0) + 1;
    ware.deliver(arena);
    arena.emit({ type: 'bought', ware: id });
  }

  private offerOf(ware: Ware, arena: Arena): Offer {
    const { id, shelf, gun } = ware;
    const price = ware.priceAfter(this.timesBought[id] ?? 0) * arena.mode.priceFactor;
    return {
      id,
      shelf,
      gun,
      price,
      refusal: ware.obstacle(arena) ?? (price > arena.stats.cash ? 'cash' : null),
    };
  }
}
