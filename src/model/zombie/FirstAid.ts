import { distance } from '../core/geometry';
import type { Gunner } from './Gunner';
import { PICK_UP } from './tuning';
import type { Reporter } from './ZombieEvent';

export interface Rescue {
  readonly fallen: Gunner;
  readonly helper: Gunner;
  /** A kit while they last, and then one of the helper's lives. Null if that would be their last. */
  readonly cost: 'kit' | 'life' | null;
}

/** How a fallen player is picked up. */
export class FirstAid {
  /** The helper stands by on this tick. */
  isUnderWay = false;
  /** How long they have. It runs back down while they are away. */
  private ticks = 0;

  constructor(
    private readonly players: readonly Gunner[],
    public kits: number,
  ) {}

  /** Null unless one player is down and another stands. */
  get rescue(): Rescue | null {
    const fallen = this.players.find(({ isStanding }) => !isStanding);
    const helper = this.players.find(({ isStanding }) => isStanding);
    if (fallen === undefined || helper === undefined) return null;
    return { fallen, helper, cost: this.kits > 0 ? 'kit' : helper.lives > 1 ? 'life' : null };
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.ticks / PICK_UP.ticks;
  }

  update(arena: Reporter): void {
    const { rescue } = this;
    if (rescue === null) return;
    this.isUnderWay = rescue.cost !== null && distance(rescue.helper, rescue.fallen) <= PICK_UP.reachPx;
    this.ticks = Math.max(0, this.ticks + (this.isUnderWay ? 1 : -1));
    if (this.ticks === PICK_UP.ticks) this.pickUp(rescue, arena);
  }

  private pickUp({ fallen, helper, cost }: Rescue, arena: Reporter): void {
    if (cost === 'kit') this.kits--;
    else helper.addLives(-1);
    this.ticks = 0;
    this.isUnderWay = false;
    helper.stats.countPickUp();
    fallen.getUp(arena);
  }
}
