// The numbers of the chosen thing that can be typed, in the units that a player sees.
import { clamp } from '../../core/geometry';
import { FRAMES_PER_SECOND, ROUTE_LIMITS } from '../tuning';
import { withEntryChanged, withShowerChanged, withTaxiAt } from './edits';
import type { Handle } from './handles';
import type { RouteDraft } from './RouteDraft';
import { ACROSS, LONGEST_ROAD_PX, PX_PER_METRE } from './tuning';

/** The first three are in metres, and the others in seconds. */
export type PropertyName = 'distance' | 'ride' | 'across' | 'starts' | 'lasts';

export interface Property {
  readonly name: PropertyName;
  readonly value: number;
  /** The draft with another value, which is first brought within its range. */
  readonly withValue: (value: number) => RouteDraft;
}

export function propertiesOf(draft: RouteDraft, { kind, index }: Handle): Property[] {
  if (kind === 'taxi') return [across(draft.taxi.x, (x) => withTaxiAt(draft, x))];
  if (kind === 'shower') return showerProperties(draft, index);

  const placement = draft.entries[index]?.placement;
  if (placement === undefined) return [];
  const startY = draft.taxi.y;
  return [
    metres('distance', startY - placement.y, (px) =>
      withEntryChanged(draft, index, { y: Math.max(-ROUTE_LIMITS.largestNumber, startY - px) }),
    ),
    placement.kind === 'passenger'
      ? metres('ride', placement.yDistance, (yDistance) => withEntryChanged(draft, index, { yDistance }))
      : across(placement.x, (x) => withEntryChanged(draft, index, { x })),
  ];
}

function showerProperties(draft: RouteDraft, index: number): Property[] {
  const { start = 0, end = 0 } = draft.showers[index] ?? {};
  const seconds = (
    name: PropertyName,
    frames: number,
    span: (frames: number) => [number, number],
  ): Property => ({
    name,
    value: Math.round(frames / FRAMES_PER_SECOND),
    withValue(value) {
      const [start, end] = span(Math.max(0, value) * FRAMES_PER_SECOND);
      return withShowerChanged(draft, index, { start, end });
    },
  });
  return [
    seconds('starts', start, (first) => [first, first + end - start]),
    seconds('lasts', end - start, (length) => [start, start + Math.max(FRAMES_PER_SECOND, length)]),
  ];
}

function metres(name: PropertyName, px: number, withPx: (px: number) => RouteDraft): Property {
  return {
    name,
    value: Math.round(px / PX_PER_METRE) + 0,
    withValue: (value) => withPx(clamp(value * PX_PER_METRE, 0, LONGEST_ROAD_PX)),
  };
}

/** From as far left as it can go. */
function across(x: number, withX: (x: number) => RouteDraft): Property {
  return metres('across', x - ACROSS.min, (px) => withX(Math.min(ACROSS.min + px, ACROSS.max)));
}
