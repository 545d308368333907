import { clamp, eased } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { Seat } from '../../core/seats';
import { TICKS_PER_SECOND } from '../../core/time';
import type { Arena } from '../Arena';
import { LAST_ORDERS, SHOP_SLIDE_TICKS } from '../tuning';
import type { ZombieInput } from '../ZombieInput';
import { Customer } from './Customer';

/** The last seconds of last orders are counted aloud. */
const COUNTED_TICKS = 5 * TICKS_PER_SECOND;

/** The shutter, and who is behind it. Play stands still unless it is quite closed. */
export class Shop {
  state: 'closed' | 'opening' | 'open' | 'closing' = 'closed';
  /** By seat. */
  readonly customers: NonEmpty<Customer>;
  /** Until it closes on whoever keeps a partner waiting; null while nobody waits. */
  lastOrdersTicks: number | null = null;
  /** From 0, closed, to `SHOP_SLIDE_TICKS`, open. */
  private slideTicks = 0;
  private openedBy: Seat = 0;

  constructor(private readonly arena: Arena) {
    const [first, ...others] = arena.players;
    this.customers = [new Customer(first, arena), ...others.map((player) => new Customer(player, arena))];
  }

  /** How far up it is, from 0 to 1. It speeds up and then slows, the same in both directions. */
  get raisedShare(): number {
    return eased(this.slideTicks / SHOP_SLIDE_TICKS);
  }

  /** Sells what a customer clicked, or pressed on with their cursor. */
  serve(customer: Customer, input: ZombieInput): void {
    const { shopsByCursor } = this.arena.party;
    if (shopsByCursor) customer.cursor.feel(input);
    if (this.state !== 'open') return;
    const choice = (shopsByCursor ? customer.browse(input) : null) ?? input.buy;
    if (choice === 'done') this.toggle(customer);
    else if (choice !== null) customer.buy(choice);
  }

  /** Anyone opens it, and it closes once all are done. In mid-slide it turns round, so it always comes to rest. */
  toggle(customer: Customer): void {
    if (this.state === 'closed' || this.state === 'closing') return this.open(customer);
    // Two who reach for it at once both mean to open it.
    if (this.state === 'opening' && customer.player.seat !== this.openedBy) return;

    if (this.customers.every((other) => other === customer || other.isDone)) return this.close();
    customer.isDone = !customer.isDone;
    this.lastOrdersTicks = customer.isDone ? LAST_ORDERS.ticks : null;
    this.arena.emit({ type: 'doneChanged' }, customer.player);
  }

  update(): void {
    this.slide();
    if (this.lastOrdersTicks === null) return;

    const ticksLeft = --this.lastOrdersTicks;
    if (ticksLeft === 0) this.close();
    else if (ticksLeft <= COUNTED_TICKS && ticksLeft % TICKS_PER_SECOND === 0)
      this.arena.emit({ type: 'shopClockTicked' });
  }

  /** Two can turn it round on the very tick that it sets off, when it is at the end that it now makes for. */
  private slide(): void {
    if (this.state !== 'opening' && this.state !== 'closing') return;
    this.slideTicks = clamp(this.slideTicks + (this.state === 'opening' ? 1 : -1), 0, SHOP_SLIDE_TICKS);
    if (this.state === 'opening' && this.slideTicks === SHOP_SLIDE_TICKS) this.state = 'open';
    if (this.state === 'closing' && this.slideTicks === 0) this.state = 'closed';
  }

  private open(opener: Customer): void {
    if (opener.waitTicks > 0) return this.arena.emit({ type: 'shopBarred' }, opener.player);
    this.state = 'opening';
    this.openedBy = opener.player.seat;
    opener.barFor(this.arena.party.shopWaitTicks);
    for (const customer of this.customers) customer.enter();
    this.arena.emit({ type: 'shopOpened' });
  }

  /** The longer someone has kept a partner waiting, the longer before they can do it again. */
  private close(): void {
    const waitedTicks = LAST_ORDERS.ticks - (this.lastOrdersTicks ?? LAST_ORDERS.ticks);
    for (const customer of this.customers)
      if (!customer.isDone) customer.barFor(waitedTicks * LAST_ORDERS.barredTicksEach);
    this.state = 'closing';
    this.lastOrdersTicks = null;
    this.arena.emit({ type: 'shopClosed' });
  }
}
