import type { Course, PathId } from '../paths/Flight';
import { Mine } from '../shots/Mine';
import type { Surroundings } from '../Surroundings';
import { MINE } from '../tuning';
import { Fighter } from './Fighter';

/** Crosses the field, leaving a row of mines. */
export class Minelayer extends Fighter {
  readonly kind = 'minelayer';

  /** It pays no heed to where the ship is. */
  override planDive(field: Surroundings): Course {
    return { ...super.planDive(field), drift: 0 };
  }

  protected divePaths(): readonly PathId[] {
    return ['traverse'];
  }

  protected override shotsPerDive(): number {
    return MINE.perDive;
  }

  protected override get reloadTicks(): number {
    return MINE.reloadTicks;
  }

  protected override fire(field: Surroundings): void {
    field.fireAtShip([new Mine(this)]);
  }
}
