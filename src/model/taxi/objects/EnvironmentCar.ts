import type { Vector } from '../../core/geometry';
import type { Random } from '../../core/Random';
import { TrafficCar } from './TrafficCar';

export class EnvironmentCar extends TrafficCar {
  private readonly body: 'saloon' | 'van';

  constructor(position: Vector, random: Random) {
    super(position, random);
    this.body = random.pick(['saloon', 'van']);
  }

  get kind(): 'car' {
    return 'car';
  }

  get look(): 'saloon' | 'van' {
    return this.body;
  }
}
