import type { Entity } from '../../../core/Entity';
import type { Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { isOffScreen } from '../../space';
import type { Surroundings } from '../../Surroundings';

/** Drifts across the field, above the ships. Breaking it pays nothing. */
export class Rock extends Sprite implements Entity {
  constructor(
    position: Vector,
    readonly radiusPx: number,
    public health: number,
    readonly pxPerTick: number,
  ) {
    super(position);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radiusPx };
  }

  get isGone(): boolean {
    return this.health <= 0 || isOffScreen(this);
  }

  drift(): void {
    this.beginTick();
    this.x += this.pxPerTick;
  }

  takeHit(field: Surroundings, damage: number): void {
    this.health -= damage;
    field.emit({ type: this.health > 0 ? 'rockHit' : 'rockBroken', position: this.position });
  }
}
