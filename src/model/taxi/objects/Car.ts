import { CAR_RADIUS_PX, COLLISION } from '../tuning';
import { Actor } from './Actor';
import { Fire, type Effect } from './Effect';

export abstract class Car extends Actor {
  get radius(): number {
    return CAR_RADIUS_PX;
  }

  protected get partingPxPerFrame(): number {
    return COLLISION.carPxPerFrame;
  }

  protected remains(): Effect {
    return new Fire(this);
  }
}
