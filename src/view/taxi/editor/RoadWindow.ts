import { clamp, type Rect, type Vector } from '../../../model/core/geometry';
import type { Extent } from '../../../model/taxi/editor/RouteDraft';
import { FIELD, TAXI } from '../../../model/taxi/tuning';
import { SCREEN } from '../layout';
import { roadAreaIn } from './layout';

/** The road's pixels to one of the stage. */
export const ROAD_SCALE = FIELD.height / SCREEN.height;

/** How much road the game shows behind the taxi. */
const BEHIND_TAXI_PX = FIELD.height - TAXI.start.y;

/** The stretch of road that the editor shows, and the one conversion between the road and the stage. */
export class RoadWindow {
  /** A window that grows shows more of the road ahead. */
  private wantedBottom: number;

  /** It opens as the game does, with the taxi at `startY` near the bottom. */
  constructor(
    readonly workArea: () => Rect,
    private readonly extent: () => Extent,
    startY: number,
  ) {
    this.wantedBottom = startY + BEHIND_TAXI_PX;
  }

  /** On the stage. */
  get area(): Rect {
    return roadAreaIn(this.workArea());
  }

  /** The road's y at the bottom. It is on a whole art pixel, so that nothing shivers against the road. */
  get bottom(): number {
    const { nearY, farY } = this.extent();
    const nearest = nearY + BEHIND_TAXI_PX;
    const bottom = Math.min(nearest, Math.max(this.wantedBottom, farY + FIELD.height / 2));
    return Math.ceil(bottom / ROAD_SCALE) * ROAD_SCALE;
  }

  get top(): number {
    return this.bottom - this.length;
  }

  get shown(): Extent {
    return { nearY: this.bottom, farY: this.top };
  }

  /** Where the taxi would be, if the game's screen ended where this does. */
  get taxiY(): number {
    return this.bottom - BEHIND_TAXI_PX;
  }

  private get length(): number {
    return this.area.height * ROAD_SCALE;
  }

  /** `point` is measured from the corner of `area`. */
  toRoad({ x, y }: Vector): Vector {
    return { x: x * ROAD_SCALE, y: this.top + y * ROAD_SCALE };
  }

  toStage({ x, y }: Vector): Vector {
    const { area, top } = this;
    return { x: area.x + x / ROAD_SCALE, y: area.y + (y - top) / ROAD_SCALE };
  }

  scrollBy(px: number): void {
    this.wantedBottom = this.bottom + px;
  }

  /** In the middle of the lowest screenful, so that a drive from here meets it as soon in any window. */
  centreOn(y: number): void {
    this.wantedBottom = y + FIELD.height / 2;
  }

  /** Scrolls as little as brings a place that far inside the edges. */
  reveal(y: number, margin: number): void {
    this.wantedBottom = clamp(this.bottom, y + margin, y - margin + this.length);
  }
}
