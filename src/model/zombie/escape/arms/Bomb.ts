import type { Entity } from '../../../core/Entity';
import { scale, ZERO, type Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import type { Surroundings } from '../Surroundings';
import { BLASTS, MINE, type BlastKind } from '../tuning';
import { explode, type Credit } from './harm';

/** A blast that has yet to happen. It may fly over walls while its fuse burns. With no fuse it waits to be trodden on. */
export class Bomb extends Sprite implements Entity {
  ageTicks = 0;
  isGone = false;

  constructor(
    readonly kind: BlastKind,
    from: Vector,
    private readonly credit: Credit,
    readonly fuseTicks: number | null,
    readonly throwOffset: Vector = ZERO,
  ) {
    super(from);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radiusPx };
  }

  get radiusPx(): number {
    return BLASTS[this.kind].radiusPx * this.credit.owner.traits.blastSize;
  }

  update(arena: Surroundings): void {
    const { fuseTicks } = this;
    this.beginTick();
    this.ageTicks++;
    if (fuseTicks !== null) this.moveBy(scale(this.throwOffset, 1 / fuseTicks));
    this.isGone =
      fuseTicks === null ? arena.crowd.within(this, MINE.triggerPx).length > 0 : this.ageTicks >= fuseTicks;
    if (this.isGone) explode(this.kind, this, this.credit, arena);
  }
}
