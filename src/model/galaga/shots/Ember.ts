import type { Vector } from '../../core/geometry';
import { EMBER, SHIP } from '../tuning';
import { EnemyShot } from './EnemyShot';

/** Falls to the ship's row and burns there for a while, which narrows the room to dodge in. */
export class Ember extends EnemyShot {
  burnTicksLeft: number = EMBER.burnTicks;

  constructor(position: Vector, heading: Vector, pxPerTick: number) {
    super('ember', position, heading, pxPerTick);
  }

  override update(): void {
    if (this.y < SHIP.y) {
      this.fly();
      return;
    }
    this.beginTick();
    if (--this.burnTicksLeft === 0) this.spend();
  }
}
