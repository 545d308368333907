import { Flight, type Course, type PathId } from '../paths/Flight';
import { Mine } from '../shots/Mine';
import type { Surroundings } from '../Surroundings';
import { MINE } from '../tuning';
import { Fighter } from './Fighter';

/** Crosses the field, leaving a row of mines. */
export class Minelayer extends Fighter {
  readonly kind = 'minelayer';

  /** Unless it is cornered, it pays no heed to where the ship is. */
  override planDive(field: Surroundings): Course {
    const course = super.planDive(field);
    if (!isCornered(field)) return { ...course, drift: 0 };
    return Flight.aimed({ ...course, path: 'march' }, this, field.team.nextTarget('mine'));
  }

  protected divePaths(): readonly PathId[] {
    return ['traverse'];
  }

  protected override shotsPerDive(field: Surroundings): number {
    return isCornered(field) ? 0 : MINE.perDive;
  }

  protected override get reloadTicks(): number {
    return MINE.reloadTicks;
  }

  protected override fire(field: Surroundings): void {
    field.fireAtShip([new Mine(this)]);
  }
}

/** As the last of its swarm it comes for the ship, or the stage would end in a long chase round one loop. */
function isCornered({ mode, quarry }: Surroundings): boolean {
  return mode.cornersMinelayers && quarry.every(({ kind }) => kind === 'minelayer');
}
