import { CollisionDetector } from '../../core/CollisionDetector';
import type { Camera } from '../Camera';
import type { PowerKind } from '../kinds';
import type { Street } from '../Street';
import { POWERS } from '../tuning';
import { GameObject } from './GameObject';

/** A power lying on the road, for the taxi or the driver on foot. */
export abstract class Pickup extends GameObject {
  private isTaken = false;

  abstract get kind(): PowerKind;
  protected abstract get frames(): number;

  get radius(): number {
    return POWERS.radiusPx;
  }

  override advance(street: Street): void {
    if (!CollisionDetector.touches(this, street.player)) return;
    this.isTaken = true;
    street.powers[this.kind].restart(this.frames);
    street.emit({ type: 'powerCollected', position: this.position, kind: this.kind });
  }

  override isGone(camera: Camera): boolean {
    return this.isTaken || camera.isFarBehind(this);
  }
}
