// The parts of a route that can be taken hold of, and where on the road each is.
import type { Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import { endOf, type RouteDraft } from './RouteDraft';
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

/** In the order that the taxi meets them. */
export function spotsOf({ taxi, entries, showers }: RouteDraft, timetable: Timetable): Spot[] {
  const spots: Spot[] = [
    { handle: TAXI_HANDLE, ...taxi },
    ...entries.flatMap(({ placement }, index): Spot[] => {
      const entry = { handle: entryHandle(index), x: placement.x, y: placement.y };
      return placement.kind === 'passenger'
        ? [entry, { handle: entryHandle(index, 'end'), ...endOf(placement) }]
        : [entry];
    }),
    ...showers.flatMap((shower, index) =>
      (['start', 'end'] as const).map((part): Spot => ({
        handle: { kind: 'shower', index, part },
        x: null,
        y: timetable.yAt(shower[part]),
      })),
    ),
  ];
  return spots.sort((a, b) => b.y - a.y);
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
