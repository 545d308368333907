import type { Street } from '../Street';
import { TRAFFIC } from '../tuning';
import { Fireball } from './Fireball';
import { TrafficCar } from './TrafficCar';

export class EnemyCar extends TrafficCar {
  get kind(): 'enemy' {
    return 'enemy';
  }

  get look(): 'enemy' {
    return 'enemy';
  }

  override advance(street: Street): void {
    super.advance(street);
    if (this.health === 0 || !street.random.chance(TRAFFIC.fireOddsPerFrame)) return;
    const muzzle = { x: this.x, y: this.y - this.radius };
    street.fireballs.push(new Fireball(muzzle, this));
    street.emit({ type: 'fireballShot', position: muzzle });
  }
}
