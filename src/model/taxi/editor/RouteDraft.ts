import type { Vector } from '../../core/geometry';
import { joinShowers } from '../routes/readWeather';
import type { Placement } from '../routes/Route';
import type { Layout } from '../routes/RoutePlan';
import { settled, type WrittenSettings } from '../routes/settings';
import { FRAMES_PER_SECOND, TAXI } from '../tuning';

/** A fare, a coin or a shield, with what its author wrote about it in the file. */
export interface Entry {
  readonly placement: Placement;
  /** The comments above its row. */
  readonly above?: readonly string[];
  /** The text beside it. */
  readonly note?: string;
}

/** In frames, the end excluded. */
export interface Shower {
  readonly start: number;
  readonly end: number;
}

/** A route as the editor holds it: all that its two files say. It never changes once made. */
export interface RouteDraft {
  readonly taxi: Vector;
  readonly driver: Vector;
  /** In the order of their rows. */
  readonly entries: readonly Entry[];
  /** In any order, and they may overlap, so that one can be dragged across another. */
  readonly showers: readonly Shower[];
  readonly settings: WrittenSettings;
  /** The comments that belong to no entry. */
  readonly comments: Readonly<Record<'top' | 'bottom' | 'weather', readonly string[]>>;
  readonly hasHeader: boolean;
}

/** The stretch of road that can be edited. The far end has the lesser y. */
export interface Extent {
  readonly nearY: number;
  readonly farY: number;
}

export function draftOfLayout(
  { taxi, driver, placements, showers }: Layout,
  settings: WrittenSettings,
): RouteDraft {
  return {
    taxi,
    driver,
    entries: placements.map((placement) => ({ placement })),
    showers: showers.map(([start, end]) => ({ start, end })),
    settings,
    comments: { top: [], bottom: [], weather: [] },
    hasHeader: false,
  };
}

export function layoutOf(draft: RouteDraft): Layout {
  const { taxi, driver, entries } = draft;
  return {
    taxi,
    driver,
    placements: entries.map(({ placement }) => placement),
    showers: wetFramesOf(draft),
  };
}

export function wetFramesOf({ showers }: RouteDraft): Layout['showers'] {
  return joinShowers(showers.toSorted((a, b) => a.start - b.start));
}

export function shiftFramesOf({ settings }: Pick<RouteDraft, 'settings'>): number {
  return settled(settings).time * FRAMES_PER_SECOND;
}

/** A fare's flag. Anything else ends where it is. */
export function endOf(placement: Placement): Vector {
  const { x, y } = placement;
  return placement.kind === 'passenger' ? { x: placement.endX, y: y - placement.yDistance } : { x, y };
}

/** As far as a shift can drive, and whatever lies before or beyond that. */
export function extentOf(draft: RouteDraft): Extent {
  let nearY = draft.taxi.y;
  let farY = nearY - shiftFramesOf(draft) * TAXI.forwardPxPerFrame;
  for (const { placement } of draft.entries) {
    nearY = Math.max(nearY, placement.y);
    farY = Math.min(farY, endOf(placement).y);
  }
  return { nearY, farY };
}
