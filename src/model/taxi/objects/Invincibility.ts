import { POWERS } from '../tuning';
import { Pickup } from './Pickup';

/** Keeps the taxi and its driver from all damage. */
export class Invincibility extends Pickup {
  get kind(): 'invincibility' {
    return 'invincibility';
  }

  protected get frames(): number {
    return POWERS.invincibilityFrames;
  }
}
