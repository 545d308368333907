import { CollisionDetector } from '../../core/CollisionDetector';
import type { Camera } from '../Camera';
import type { PowerKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { POWERS } from '../tuning';
import { GameObject } from './GameObject';

/** A power lying on the road, for the taxi or the driver on foot. */
export abstract class Pickup extends GameObject {
  abstract get kind(): PowerKind;
  protected abstract get frames(): number;

  get radius(): number {
    return POWERS.radiusPx;
  }

  override update(street: Surroundings): void {
    if (!CollisionDetector.touches(this, street.player)) return;
    this.isGone = true;
    street.startPower(this.kind, this.frames);
    street.emit({ type: 'powerCollected', position: this.position, kind: this.kind });
  }

  protected override isOutOfPlay(camera: Camera): boolean {
    return camera.isFarBehind(this);
  }
}
