import { clamp, type Vector } from '../../../model/core/geometry';
import type { Extent } from '../../../model/taxi/editor/RouteDraft';
import { FIELD, TAXI } from '../../../model/taxi/tuning';
import { SCREEN } from '../layout';
import { ROAD_AREA } from './layout';

/** The road's pixels to one of the stage. */
export const ROAD_SCALE = FIELD.height / SCREEN.height;

/** The stretch of road that the editor shows, and the one conversion between the road and the stage. */
export class RoadWindow {
  private wantedTop: number;

  /** It opens as the game does, with the taxi at `startY` near the bottom. */
  constructor(
    private readonly extent: () => Extent,
    startY: number,
  ) {
    this.wantedTop = startY - TAXI.start.y;
  }

  /** The road's y at the top. It is on a whole art pixel, so that nothing shivers against the road. */
  get top(): number {
    const { nearY, farY } = this.extent();
    const top = clamp(this.wantedTop, farY - FIELD.height / 2, nearY - TAXI.start.y);
    return Math.ceil(top / ROAD_SCALE) * ROAD_SCALE;
  }

  /** Where the taxi would be, if this were the game's screen. */
  get taxiY(): number {
    return this.top + TAXI.start.y;
  }

  /** `point` is measured from the corner of `ROAD_AREA`. */
  toRoad({ x, y }: Vector): Vector {
    return { x: x * ROAD_SCALE, y: this.top + y * ROAD_SCALE };
  }

  scrollBy(px: number): void {
    this.wantedTop = this.top + px;
  }

  centreOn(y: number): void {
    this.wantedTop = y - FIELD.height / 2;
  }

  /** Scrolls as little as brings a place that far inside the edges. */
  reveal(y: number, margin: number): void {
    this.wantedTop = clamp(this.top, y + margin - FIELD.height, y - margin);
  }
}

/** For a window whose top is at `top`. */
export function toStage({ x, y }: Vector, top: number): Vector {
  return { x: ROAD_AREA.x + x / ROAD_SCALE, y: ROAD_AREA.y + (y - top) / ROAD_SCALE };
}
