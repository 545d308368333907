import type { Entity } from '../../../core/Entity';
import type { Vector } from '../../../core/geometry';
import type { Surroundings } from '../Surroundings';
import { FLAMES } from '../tuning';
import type { Credit } from './harm';

const SCORCH_EVERY_TICKS = 8;

/** Burning ground, which sets alight the zombies that cross it. */
export class Flames implements Entity, Vector {
  readonly x: number;
  readonly y: number;
  ticksLeft = FLAMES.ticks;

  constructor(
    { x, y }: Vector,
    readonly radiusPx: number,
    private readonly credit: Credit,
  ) {
    this.x = x;
    this.y = y;
  }

  get isGone(): boolean {
    return this.ticksLeft === 0;
  }

  update({ crowd }: Surroundings): void {
    if (this.ticksLeft-- % SCORCH_EVERY_TICKS !== 0) return;
    for (const zombie of crowd.within(this, this.radiusPx))
      zombie.ignite(this.credit.owner, this.credit.source);
  }
}
