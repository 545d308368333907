// The parts of a route that can be taken hold of, and where on the road each is.
import type { Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import { endOf, type Extent, type RouteDraft } from './RouteDraft';
import type { Timetable } from './Timetable';

export interface Handle {
  readonly kind: 'taxi' | 'entry' | 'shower';
  /** Among the draft's entries, or its showers. */
  readonly index: number;
  /** The end of an entry is its flag. */
  readonly part: 'whole' | 'start' | 'end';
}

/** A handle and its place. The edge of a shower lies right across the road, so it has no x. */
export interface Spot {
  readonly handle: Handle;
  readonly x: number | null;
  readonly y: number;
}

/** How near a press must be. On a small picture of the road a flag cannot be told from its fare. */
export interface Reach extends Vector {
  readonly isCoarse: boolean;
}

export const TAXI_HANDLE: Handle = { kind: 'taxi', index: 0, part: 'whole' };

export function entryHandle(index: number, part: 'whole' | 'end' = 'whole'): Handle {
  return { kind: 'entry', index, part };
}

export function isSameHandle(a: Handle, b: Handle): boolean {
  return a.kind === b.kind && a.index === b.index && a.part === b.part;
}

/** Undefined if the route has no such part. A whole shower is found by its start. */
export function spotOf(draft: RouteDraft, timetable: Timetable, handle: Handle): Spot | undefined {
  const { kind, index, part } = handle;
  if (kind === 'taxi') return { handle, ...draft.taxi };
  if (kind === 'shower') {
    const edge = part === 'end' ? 'end' : 'start';
    const shower = draft.showers[index];
    return shower && { handle: { kind, index, part: edge }, x: null, y: timetable.yAt(shower[edge]) };
  }
  const placement = draft.entries[index]?.placement;
  if (placement === undefined || (part === 'end' && placement.kind !== 'passenger')) return undefined;
  const { x, y } = part === 'end' ? endOf(placement) : placement;
  return { handle, x, y };
}

/** Those on a stretch of road, in the order that the taxi meets them. Of a long route, the rest are never made. */
export function spotsOn(draft: RouteDraft, timetable: Timetable, { nearY, farY }: Extent): Spot[] {
  const isOn = (y: number): boolean => farY <= y && y <= nearY;
  const handles = isOn(draft.taxi.y) ? [TAXI_HANDLE] : [];
  draft.entries.forEach(({ placement }, index) => {
    if (isOn(placement.y)) handles.push(entryHandle(index));
    if (placement.kind === 'passenger' && isOn(placement.y - placement.yDistance))
      handles.push(entryHandle(index, 'end'));
  });
  draft.showers.forEach((shower, index) => {
    for (const part of ['start', 'end'] as const)
      if (isOn(timetable.yAt(shower[part]))) handles.push({ kind: 'shower', index, part });
  });
  return handles
    .map((handle) => spotOf(draft, timetable, handle))
    .filter((spot) => spot !== undefined)
    .sort((a, b) => b.y - a.y);
}

/** The nearest in reach. What stands on the road comes before the edge of a shower. */
export function handleAt(spots: readonly Spot[], point: Vector, reach: Reach): Handle | null {
  const near = spots.filter(
    ({ handle, x, y }) =>
      Math.abs(y - point.y) <= reach.y &&
      Math.abs((x ?? point.x) - point.x) <= reach.x &&
      !(reach.isCoarse && handle.kind === 'entry' && handle.part === 'end'),
  );
  const costOf = ({ x, y }: Spot): number =>
    Math.abs(y - point.y) / reach.y + (x === null ? 2 : Math.abs(x - point.x) / reach.x);
  return leastBy(near, costOf)?.handle ?? null;
}
