import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Attempt } from '../../../model/pentathlon/Attempt';

/** What an attempt that is over came to: its time, its count, or why a race was not finished. */
export function describeEnding({ heat: { event }, ending, isRace, ticks, count }: ReadOnly<Attempt>): string {
  if (!isRace) return `${event.label}: ${count}`;
  if (ending === 'reached') return `${(ticks / TICKS_PER_SECOND).toFixed(2)} seconds`;
  return ending === 'time' ? 'Out of time' : 'Not finished';
}
