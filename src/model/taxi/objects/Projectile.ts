import type { Vector } from '../../core/geometry';
import type { Actor } from './Actor';
import { GameObject } from './GameObject';
import type { Damager } from './roles';

/** Flies up the road until it hits someone other than its owner. */
export abstract class Projectile extends GameObject implements Damager {
  constructor(
    position: Vector,
    readonly owner: Actor,
  ) {
    super(position);
  }

  abstract get damage(): number;
  abstract get pxPerFrame(): number;

  override update(): void {
    this.y -= this.pxPerFrame;
  }

  spend(): void {
    this.isGone = true;
  }
}
