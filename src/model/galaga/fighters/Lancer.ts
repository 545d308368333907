import type { PathId } from '../paths/Flight';
import { Missile } from '../shots/Missile';
import type { Surroundings } from '../Surroundings';
import { Fighter } from './Fighter';

/** Dashes down behind one homing missile. */
export class Lancer extends Fighter {
  readonly kind = 'lancer';

  protected divePaths(): readonly PathId[] {
    return ['dash'];
  }

  protected override shotsPerDive(): number {
    return 1;
  }

  protected override fire(field: Surroundings): void {
    field.fireAtShip([new Missile(this, field.team.nextTarget('missile'))]);
  }
}
