import { rotate, type Vector } from '../../core/geometry';
import { DOWN } from '../space';
import type { Surroundings } from '../Surroundings';
import { MINE } from '../tuning';
import { EnemyShot } from './EnemyShot';
import { firePellets } from './firePellets';

/** Sinks slowly, and bursts into pellets unless it is shot first. */
export class Mine extends EnemyShot {
  constructor(position: Vector) {
    super('mine', position, DOWN, MINE.pxPerTick);
  }

  override update(field: Surroundings): void {
    this.fly();
    if (this.y < MINE.burstY) return;

    this.spend();
    field.emit({ type: 'mineBurst', position: this.position });
    firePellets(
      field,
      this,
      MINE.burstAnglesDegrees.map((degrees) => rotate(DOWN, degrees)),
    );
  }
}
