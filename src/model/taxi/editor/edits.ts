// The changes that can be made to a draft. Each gives a new one, or the same if nothing has changed.
import { clamp, type Vector } from '../../core/geometry';
import type { Booking, Placement } from '../routes/Route';
import { ROAD, ROUTE_LIMITS } from '../tuning';
import type { Handle } from './handles';
import type { RouteDraft, Shower } from './RouteDraft';
import type { Timetable } from './Timetable';
import { ACROSS, LONGEST_ROAD_PX, PX_PER_METRE, SHOWER_FRAMES } from './tuning';

const { largestNumber } = ROUTE_LIMITS;

function sideOf(x: number): 'left' | 'right' {
  return x < (ROAD.leftKerbX + ROAD.rightKerbX) / 2 ? 'left' : 'right';
}

/** Where something of this kind goes when it is put down at a point: on a whole metre, and a fare at the kerb. */
export function snapped({ taxi }: RouteDraft, kind: Placement['kind'], { x, y }: Vector): Vector {
  return {
    x: kind === 'passenger' ? ROAD.standsX[sideOf(x)] : clamp(inMetres(x), ACROSS.min, ACROSS.max),
    y: Math.max(-largestNumber, taxi.y - Math.max(0, inMetres(taxi.y - y))),
  };
}

/** Its row goes among those of its neighbours on the road. */
export function withPlacement(draft: RouteDraft, placement: Placement): { draft: RouteDraft; index: number } {
  const index = draft.entries.findLastIndex((entry) => entry.placement.y >= placement.y) + 1;
  return { draft: { ...draft, entries: draft.entries.toSpliced(index, 0, { placement }) }, index };
}

/** Only a fare takes more than `x` and `y`. */
export function withEntryChanged(
  draft: RouteDraft,
  index: number,
  change: Partial<Omit<Booking, 'kind'>>,
): RouteDraft {
  const entry = draft.entries[index];
  if (entry === undefined) return draft;
  const placement = { ...entry.placement, ...change };
  return isAlike(placement, entry.placement)
    ? draft
    : { ...draft, entries: draft.entries.with(index, { ...entry, placement }) };
}

export function withShowerChanged(draft: RouteDraft, index: number, { start, end }: Shower): RouteDraft {
  const first = clamp(Math.round(start), 0, largestNumber - SHOWER_FRAMES.least);
  const shower = { start: first, end: clamp(Math.round(end), first + SHOWER_FRAMES.least, largestNumber) };
  return isAlike(shower, draft.showers[index])
    ? draft
    : { ...draft, showers: draft.showers.toSpliced(index, 1, shower) };
}

/** A driver who starts at the wheel stays there. */
export function withTaxiAt(draft: RouteDraft, x: number): RouteDraft {
  const taxi = { x: clamp(x, ACROSS.min, ACROSS.max), y: draft.taxi.y };
  if (taxi.x === draft.taxi.x) return draft;
  return { ...draft, taxi, driver: isAlike(draft.driver, draft.taxi) ? taxi : draft.driver };
}

/** A flag goes with its fare, and the taxi stays. The comments above a row may head a whole section, so they are kept. */
export function without(draft: RouteDraft, { kind, index }: Handle): RouteDraft {
  if (kind === 'taxi') return draft;
  if (kind === 'shower') return { ...draft, showers: draft.showers.toSpliced(index, 1) };

  const { entries, comments } = draft;
  const [above = [], next] = [entries[index]?.above, entries[index + 1]];
  if (next === undefined)
    return {
      ...draft,
      entries: entries.slice(0, index),
      comments: { ...comments, bottom: [...above, ...comments.bottom] },
    };
  const heir = above.length === 0 ? next : { ...next, above: [...above, ...(next.above ?? [])] };
  return { ...draft, entries: entries.toSpliced(index, 2, heir) };
}

/** After a handle that was taken at `from` has been carried to `to`. */
export function dragged(
  draft: RouteDraft,
  timetable: Timetable,
  handle: Handle,
  from: Vector,
  to: Vector,
): RouteDraft {
  const by = { x: to.x - from.x, y: to.y - from.y };
  if (by.x === 0 && by.y === 0) return draft;
  const { kind, index, part } = handle;
  if (kind === 'taxi') return withTaxiAt(draft, inMetres(draft.taxi.x + by.x));
  if (kind === 'shower') return withRainDragged(draft, timetable, handle, from.y, by.y);

  const placement = draft.entries[index]?.placement;
  if (placement === undefined) return draft;
  const place = snapped(draft, placement.kind, { x: placement.x + by.x, y: placement.y + by.y });
  if (placement.kind !== 'passenger') return withEntryChanged(draft, index, place);

  const { x, endX, yDistance } = placement;
  if (part === 'end') {
    const ride = clamp(inMetres(yDistance - by.y), 0, Math.max(yDistance, LONGEST_ROAD_PX));
    return withEntryChanged(draft, index, { endX: ROAD.standsX[sideOf(endX + by.x)], yDistance: ride });
  }
  // A ride along one kerb stays so, and one that crosses the road still does.
  const hasCrossed = sideOf(place.x) !== sideOf(x);
  return withEntryChanged(draft, index, { ...place, endX: hasCrossed ? oppositeX(endX) : endX });
}

export function oppositeX(x: number): number {
  return ROAD.standsX[sideOf(x) === 'left' ? 'right' : 'left'];
}

function withRainDragged(
  draft: RouteDraft,
  timetable: Timetable,
  { part, index }: Handle,
  fromY: number,
  byY: number,
): RouteDraft {
  const shower = draft.showers[index];
  if (shower === undefined) return draft;
  const { start, end } = shower;

  const moved = (frame: number): number => timetable.frameAt(timetable.yAt(frame) + byY);
  if (part === 'end') return withShowerChanged(draft, index, { start, end: moved(end) });
  if (part === 'start')
    return withShowerChanged(draft, index, { start: Math.min(moved(start), end - SHOWER_FRAMES.least), end });
  const shift = Math.max(-start, Math.round(timetable.frameAt(fromY + byY) - timetable.frameAt(fromY)));
  return withShowerChanged(draft, index, { start: start + shift, end: end + shift });
}

/** To the nearest whole one, but still in pixels. */
function inMetres(px: number): number {
  return Math.round(px / PX_PER_METRE) * PX_PER_METRE + 0;
}

export function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
