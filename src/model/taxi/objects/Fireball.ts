import { FIREBALL } from '../tuning';
import { Projectile } from './Projectile';

export class Fireball extends Projectile {
  get radius(): number {
    return FIREBALL.radiusPx;
  }

  get damage(): number {
    return FIREBALL.damage;
  }

  get pxPerFrame(): number {
    return FIREBALL.pxPerFrame;
  }
}
