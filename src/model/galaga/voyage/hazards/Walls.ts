import { clamp, sineOf } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { FIELD, STAGE } from '../../tuning';
import { WALLS } from '../tuning';
import { Hazard } from './Hazard';

/** Living walls breathe in and out at both ends of the row. They do no harm, but push the ships before them. */
export class Walls extends Hazard {
  readonly kind = 'walls';
  /** From 1 while the stage lasts to 0 once they have drawn back for good. */
  private strength = 1;

  /** The open stretch of the row. */
  get gap(): { readonly left: number; readonly right: number } {
    const reachOf = (lagTicks: number): number => {
      const degrees = (360 * Math.max(0, this.ticks - lagTicks)) / WALLS.breathTicks;
      return (this.strength * WALLS.mostPx * (1 - sineOf(90 + degrees))) / 2;
    };
    return { left: reachOf(0), right: FIELD.width - reachOf(WALLS.breathTicks / 4) };
  }

  protected act({ team }: Battlefield): void {
    if (this.isSettled) this.strength = Math.max(0, this.strength - 1 / STAGE.clearedTicks);
    const { left, right } = this.gap;
    for (const ship of team.ships) {
      if (ship.isSteerable) ship.steerTo(clamp(ship.x, left + ship.halfWidthPx, right - ship.halfWidthPx));
    }
  }
}
