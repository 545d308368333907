import { formatMoney, moneyOf } from '../money';
import { doubtAcross, doubtAlong } from '../routes/reach';
import { settled } from '../routes/settings';
import type { Forecast } from './forecast';
import { entryHandle, type Handle } from './handles';
import type { RouteDraft } from './RouteDraft';

/** Something that is odd about a route. Every route can be played, so none of them is an error. */
export interface Finding {
  readonly cause: string;
  /** What is at fault, if one thing is. */
  readonly handle?: Handle;
}

/** The first thing to mend, or null if there is nothing. */
export function checkRoute(
  draft: RouteDraft,
  { outlooks, cents, targetCents, win }: Forecast,
): Finding | null {
  for (const [index, { placement }] of draft.entries.entries()) {
    if (placement.kind !== 'passenger') continue;
    const cause = doubtAcross(placement.x) ?? doubtAlong(placement.y, draft.taxi);
    if (cause !== null) return { cause, handle: entryHandle(index) };
  }

  if (outlooks.size === 0) return { cause: 'there are no fares, so it cannot be won.' };
  if (win === null) {
    const isLate = [...outlooks.values()].some(({ fate }) => fate === 'late');
    const advice = isLate
      ? 'Bring the late fares nearer, or allow more time.'
      : 'Add fares, or lower the target.';
    return {
      cause: `the fares fall ${formatMoney(moneyOf(targetCents - cents))} short of the target. ${advice}`,
    };
  }
  const { medals, time } = settled(draft.settings);
  return medals.gold < time
    ? null
    : { cause: `nobody can win gold with ${medals.gold} seconds to spare out of ${time}.` };
}
