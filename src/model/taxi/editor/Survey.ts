import type { Vector } from '../../core/geometry';
import type { Immutable } from '../../core/ReadOnly';
import type { Scenery } from '../kinds';
import type { Placement } from '../routes/Route';
import { settled } from '../routes/settings';
import { checkRoute, type Finding } from './checkRoute';
import { forecastOf, type Forecast } from './forecast';
import { spotsOf, type Handle, type Spot } from './handles';
import { propertiesOf, type Property } from './properties';
import { endOf, extentOf, layoutOf, shiftFramesOf, type Extent, type RouteDraft } from './RouteDraft';
import { PX_PER_METRE } from './tuning';

/** All that follows from one draft, worked out once: what it pays, where everything is, and what is wrong with it. */
export class Survey implements Immutable {
  readonly immutable = true;
  readonly forecast: Forecast;
  readonly finding: Finding | null;
  readonly spots: readonly Spot[];
  readonly extent: Extent;
  /** Where a steady driver meets the rain. */
  readonly wetStretches: readonly Extent[];
  readonly scenery: Scenery;
  readonly shiftFrames: number;

  constructor(readonly draft: RouteDraft) {
    const { timetable } = (this.forecast = forecastOf(draft));
    this.finding = checkRoute(draft, this.forecast);
    this.spots = spotsOf(draft, timetable);
    this.extent = extentOf(draft);
    this.wetStretches = layoutOf(draft).showers.map(([start, end]) => ({
      nearY: timetable.yAt(start),
      farY: timetable.yAt(end),
    }));
    this.scenery = settled(draft.settings).scenery;
    this.shiftFrames = shiftFramesOf(draft);
  }

  /** A whole shower is found by its start. */
  spotOf({ kind, index, part }: Handle): Spot | undefined {
    const wanted = kind === 'shower' && part === 'whole' ? 'start' : part;
    return this.spots.find(
      ({ handle }) => handle.kind === kind && handle.index === index && handle.part === wanted,
    );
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
