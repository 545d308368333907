// Days as `2030-01-31`, and sums with them. They are the player's own dates, so no time zone comes into it.
// oxlint-disable no-restricted-globals -- `Date` does arithmetic here, and is never asked the time.
import * as z from 'zod/mini';

const MILLISECONDS_A_DAY = 86_400_000;
const MILLISECONDS_A_MINUTE = 60_000;

export function isDate(text: string): boolean {
  return z.iso.date().safeParse(text).success;
}

/** The day that a moment falls on, by the machine's own calendar. */
export function localDateOf(moment: Date): string {
  return dateOf(
    Math.floor((moment.getTime() - moment.getTimezoneOffset() * MILLISECONDS_A_MINUTE) / MILLISECONDS_A_DAY),
  );
}

/** Counted from 1 January 1970. */
export function dayNumberOf(date: string): number {
  return Date.parse(date) / MILLISECONDS_A_DAY;
}

export function addDays(date: string, days: number): string {
  return dateOf(dayNumberOf(date) + days);
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Every day of the date's month. */
export function monthOf(date: string): string[] {
  const month = date.slice(0, 'yyyy-mm'.length);
  return Array.from({ length: 31 }, (_, days) => addDays(`${month}-01`, days)).filter((day) =>
    day.startsWith(month),
  );
}

/** Days in a row up to today. One that reaches yesterday is still alive. */
export function streakOf(played: ReadonlySet<string>, today: string): number {
  const last = played.has(today) ? today : addDays(today, -1);
  let length = 0;
  while (played.has(addDays(last, -length))) length++;
  return length;
}

function dateOf(dayNumber: number): string {
  return new Date(dayNumber * MILLISECONDS_A_DAY).toISOString().slice(0, 'yyyy-mm-dd'.length);
}
