import type { Surroundings } from '../Surroundings';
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

  override update(street: Surroundings): void {
    super.update(street);
    if (this.health === 0 || !street.random.chance(TRAFFIC.fireOddsPerFrame)) return;
    const muzzle = { x: this.x, y: this.y - this.radius };
    street.addFireball(new Fireball(muzzle, this));
    street.emit({ type: 'fireballShot', position: muzzle });
  }
}
