import { localDateOf } from '../../model/pentathlon/calendar';

/** The player's own calendar day, as `2030-01-31`. */
export function today(): string {
  return localDateOf(new Date());
}
