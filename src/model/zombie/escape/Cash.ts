import type { Entity } from '../../core/Entity';
import { stepToward, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import { preyOf } from '../preyOf';
import type { Surroundings } from './Surroundings';
import { CASH } from './tuning';

const SHAPE: HitShape = { kind: 'circle', radius: CASH.takenPx };

/** Money on the ground. It fades unless somebody comes near, and then flies to them. It pays every player in full. */
export class Cash extends Sprite implements Entity {
  ticksLeft = CASH.lifeTicks;
  private isFlying = false;

  constructor(
    position: Vector,
    readonly dollars: number,
  ) {
    super(position);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  get isGone(): boolean {
    return this.ticksLeft === 0;
  }

  /** It comes to the nearest player from any distance. */
  attract(): void {
    this.isFlying = true;
  }

  update(arena: Surroundings): void {
    const taker = preyOf(this, arena.players);
    const reachPx = CASH.reachPx * taker.traits.cashReach;
    const gap = (taker.x - this.x) * (taker.x - this.x) + (taker.y - this.y) * (taker.y - this.y);
    this.isFlying ||= gap < reachPx * reachPx;
    if (!this.isFlying) {
      this.ticksLeft--;
      return;
    }
    this.beginTick();
    this.moveTo(stepToward(this, taker, CASH.pxPerTick + Math.sqrt(gap) / 16));
    if (gap > CASH.takenPx * CASH.takenPx) return;

    this.ticksLeft = 0;
    for (const { stats } of arena.players) stats.earn(this.dollars);
    arena.emit({ type: 'cashTaken', position: this.position }, taker);
    taker.trigger('onCash', this.dollars, arena);
  }
}
