import { POWERS } from '../tuning';
import { Pickup } from './Pickup';

/** Moves the current or the next passenger one priority up. */
export class Coin extends Pickup {
  get kind(): 'coin' {
    return 'coin';
  }

  protected get frames(): number {
    return POWERS.coinFrames;
  }
}
