import type { Entity } from '../../core/Entity';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { Camera } from '../Camera';
import type { Surroundings } from '../Surroundings';
import type { Visible } from './roles';

/** Anything on the road or beside it. All of them are round. */
export abstract class GameObject extends Sprite implements Entity, Visible {
  isGone = false;

  abstract get radius(): number;

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radius };
  }

  get isVisible(): boolean {
    return true;
  }

  /** Plays one frame. */
  update(_street: Surroundings): void {}

  /** Call at the end of each frame. */
  leaveIfOutOfPlay(camera: Camera): void {
    this.isGone ||= this.isOutOfPlay(camera);
  }

  protected isOutOfPlay(camera: Camera): boolean {
    return camera.isFarFrom(this);
  }
}
