import { rotate } from '../../core/geometry';
import type { PathId } from '../paths/Flight';
import { firePellets } from '../shots/firePellets';
import type { Surroundings } from '../Surroundings';
import { WARDEN } from '../tuning';
import { Fighter } from './Fighter';

/** Slow and armoured. It fires in fans. */
export class Warden extends Fighter {
  readonly kind: 'warden' | 'brute' = 'warden';

  protected divePaths(): readonly PathId[] {
    return ['march'];
  }

  protected override shotsPerDive(): number {
    return WARDEN.fansPerDive;
  }

  protected override get reloadTicks(): number {
    return WARDEN.reloadTicks;
  }

  protected override fire(field: Surroundings): void {
    const aim = this.aim(field);
    firePellets(
      field,
      this,
      WARDEN.fanAnglesDegrees.map((degrees) => rotate(aim, degrees)),
    );
  }
}
