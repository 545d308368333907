import type { Vector } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { isInLane, type Lane } from '../../motherships/Attack';
import { DOWN } from '../../space';
import { FLARES } from '../tuning';
import { Hazard } from './Hazard';

const CYCLE_TICKS = FLARES.restTicks + FLARES.signalTicks + FLARES.burnTicks;

/** A column near a ship is marked, and then burns. It cuts the row in two, and burns up enemy shots as well. */
export class Flares extends Hazard {
  readonly kind = 'flares';
  /** Null between flares. */
  lane: Lane | null = null;

  /** 0 or less while it burns. */
  get ticksToBurn(): number {
    return FLARES.restTicks + FLARES.signalTicks - (this.ticks % CYCLE_TICKS);
  }

  override hurts(hull: Vector): boolean {
    return this.lane !== null && this.ticksToBurn <= 0 && isInLane(hull, this.lane);
  }

  override settle(field: Battlefield): void {
    super.settle(field);
    this.lane = null;
  }

  protected act(field: Battlefield): void {
    if (this.ticks % CYCLE_TICKS === 0) this.lane = null;
    if (this.ticksToBurn === FLARES.signalTicks && !this.isSettled && field.team.isAnyFlying)
      this.signal(field);
    if (this.lane === null) return;
    if (this.ticksToBurn === 0) field.emit({ type: 'flareErupted', position: this.lane.from });
    for (const shot of field.liveEnemyShots) if (this.hurts(shot)) shot.takeHit(field);
  }

  private signal(field: Battlefield): void {
    const x = field.team.nextTarget('flare').x + this.random.between(-FLARES.scatterPx, FLARES.scatterPx);
    this.lane = { from: { x, y: 0 }, heading: DOWN, widthPx: FLARES.widthPx };
    field.emit({ type: 'flareSignalled', position: this.lane.from });
  }
}
