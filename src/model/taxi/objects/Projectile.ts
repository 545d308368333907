import type { Vector } from '../../core/geometry';
import type { Camera } from '../Camera';
import type { Actor } from './Actor';
import { GameObject } from './GameObject';
import type { Damager } from './roles';

/** Flies up the road until it hits someone other than its owner. */
export abstract class Projectile extends GameObject implements Damager {
  isSpent = false;

  constructor(
    position: Vector,
    readonly owner: Actor,
  ) {
    super(position);
  }

  abstract get damage(): number;
  abstract get pxPerFrame(): number;

  override advance(): void {
    this.y -= this.pxPerFrame;
  }

  override isGone(camera: Camera): boolean {
    return this.isSpent || super.isGone(camera);
  }
}
