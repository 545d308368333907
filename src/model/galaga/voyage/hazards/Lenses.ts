import { sineOf, type Vector } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { CENTRE_X } from '../../space';
import { LENSES } from '../tuning';
import { Hazard } from './Hazard';

/** Two lenses drift to and fro. A shot that passes through one splits in three. */
export class Lenses extends Hazard {
  readonly kind = 'lenses';

  get places(): Vector[] {
    const swingPx = LENSES.reachPx * sineOf(90 + (360 * this.ticks) / LENSES.swingTicks);
    return LENSES.ys.map((y, index) => ({ x: CENTRE_X + (index % 2 === 0 ? swingPx : -swingPx), y }));
  }

  protected act(field: Battlefield): void {
    for (const lens of this.places) {
      for (const { owner, kind, x, y, previousY } of field.bullets) {
        const isPassing = y <= lens.y && previousY > lens.y && Math.abs(x - lens.x) < LENSES.radiusPx;
        if (!isPassing || kind === 'sliver') continue;
        field.addSlivers(owner, { x, y }, LENSES.splitAnglesDegrees);
        field.emit({ type: 'shotSplit', position: lens });
      }
    }
  }
}
