import type { ReadOnly } from '../../model/core/ReadOnly';
import { formatTicks } from '../../model/core/time';
import type { Level } from '../../model/ninja/map/Level';

/** All that three stars ask, such as `par 0:30, no smoke`. */
export function parOf({ parTicks, parSmoke }: ReadOnly<Level>): string {
  const time = `par ${formatTicks(parTicks)}`;
  if (parSmoke === null) return time;
  return `${time}, ${parSmoke === 0 ? 'no smoke' : `${parSmoke} smoke`}`;
}
