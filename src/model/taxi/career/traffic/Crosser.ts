import { CROSSING, ROAD, VEHICLES } from '../tuning';
import { Obstacle } from './Obstacle';
import type { Surroundings } from './Surroundings';

/** A car on a side street. It has the green, and stops for nobody. */
export class Crosser extends Obstacle {
  /** `way` is 1 for one that drives to the right. */
  constructor(
    crossingY: number,
    readonly way: 1 | -1,
    readonly paint: number,
  ) {
    super({
      x: ROAD.middleX - way * CROSSING.fromMiddlePx,
      y: crossingY + way * CROSSING.laneOffsetPx,
      width: VEHICLES.saloon.length,
      length: VEHICLES.saloon.width,
    });
    this.drift = way * CROSSING.carSpeed;
  }

  get kind(): 'crosser' {
    return 'crosser';
  }

  protected override isOutOfPlay(cab: Surroundings['cab']): boolean {
    return super.isOutOfPlay(cab) || (this.x - ROAD.middleX) * this.way > CROSSING.fromMiddlePx;
  }
}
