import { Sprite, type HitShape } from '../../core/Sprite';
import type { Camera } from '../Camera';
import type { Street } from '../Street';
import type { Visible } from './roles';

/** Anything on the road or beside it. All of them are round. */
export abstract class GameObject extends Sprite implements Visible {
  abstract get radius(): number;

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radius };
  }

  get isVisible(): boolean {
    return true;
  }

  /** Plays one frame. */
  advance(_street: Street): void {}

  /** Whether the street may forget it. */
  isGone(camera: Camera): boolean {
    return camera.isFarFrom(this);
  }
}
