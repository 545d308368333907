import type { Vector } from '../../core/geometry';
import type { Immutable } from '../../core/ReadOnly';
import type { Scenery } from '../kinds';
import type { Booking, Placement } from '../routes/Route';
import { settled } from '../routes/settings';
import { checkRoute, type Finding } from './checkRoute';
import { forecastOf, outlookOf, type FareOutlook, type Forecast } from './forecast';
import { spotOf, spotsOn, type Handle, type Spot } from './handles';
import { propertiesOf, type Property } from './properties';
import { endOf, extentOf, shiftFramesOf, wetFramesOf, type Extent, type RouteDraft } from './RouteDraft';
import { PX_PER_METRE } from './tuning';

/** All that follows from one draft, worked out once: what it pays, where everything is, and what is wrong with it. */
export class Survey implements Immutable {
  readonly immutable = true;
  readonly forecast: Forecast;
  readonly finding: Finding | null;
  readonly extent: Extent;
  /** Where a steady driver meets the rain. */
  readonly wetStretches: readonly Extent[];
  readonly scenery: Scenery;
  readonly shiftFrames: number;
  private allSpots: readonly Spot[] | undefined;

  constructor(readonly draft: RouteDraft) {
    const { timetable } = (this.forecast = forecastOf(draft));
    this.finding = checkRoute(draft, this.forecast);
    this.extent = extentOf(draft);
    this.wetStretches = wetFramesOf(draft).map(([start, end]) => ({
      nearY: timetable.yAt(start),
      farY: timetable.yAt(end),
    }));
    this.scenery = settled(draft.settings).scenery;
    this.shiftFrames = shiftFramesOf(draft);
  }

  /** A drag makes a survey at every move, and asks for none of these. So they are listed only when they are wanted. */
  get spots(): readonly Spot[] {
    return (this.allSpots ??= this.spotsOn({ nearY: Infinity, farY: -Infinity }));
  }

  spotOf(handle: Handle): Spot | undefined {
    return spotOf(this.draft, this.forecast.timetable, handle);
  }

  spotsOn(stretch: Extent): Spot[] {
    return spotsOn(this.draft, this.forecast.timetable, stretch);
  }

  outlookOf(booking: Booking): FareOutlook {
    return outlookOf(booking, this.draft.taxi, this.forecast);
  }

  /** The first few that reach onto a stretch of road, themselves or by their ride. */
  placementsOn({ nearY, farY }: Extent, most: number): Placement[] {
    const found: Placement[] = [];
    for (const { placement } of this.draft.entries) {
      if (placement.y > farY && endOf(placement).y < nearY && found.push(placement) === most) break;
    }
    return found;
  }

  showerAt(y: number): Handle | null {
    const frame = this.forecast.timetable.frameAt(y);
    const index = this.draft.showers.findLastIndex(({ start, end }) => start <= frame && frame < end);
    return index < 0 ? null : { kind: 'shower', index, part: 'whole' };
  }

  placementOf(handle: Handle | null): Placement | undefined {
    return handle?.kind === 'entry' ? this.draft.entries[handle.index]?.placement : undefined;
  }

  propertiesOf(handle: Handle): Property[] {
    return propertiesOf(this.draft, handle);
  }

  endOf(placement: Placement): Vector {
    return endOf(placement);
  }

  /** From the start of the route. */
  metresAt(y: number): number {
    return Math.round((this.draft.taxi.y - y) / PX_PER_METRE) + 0;
  }
}
