// What the logbooks say of a day, and a day's result as words to share.
import { fingerprint } from '../core/fingerprint';
import { sumOf } from '../core/sumOf';
import type { DayResult, Logbook } from '../records/Logbook';
import type { ProfileEntry } from '../records/Profile';
import type { Scorecard } from '../records/Scorecard';
import { streakOf } from './calendar';
import type { Heat } from './Heat';
import { medalFor, type Medal } from './tuning';

const MEDAL_SIGNS: Readonly<Record<Medal | 'none', string>> = {
  gold: '🥇',
  silver: '🥈',
  bronze: '🥉',
  none: '▫️',
};

export interface NamedResult extends DayResult {
  readonly name: string;
  readonly score: number;
}

export function scoreOf({ points }: DayResult): number {
  return sumOf(Object.values(points));
}

export function markOf({ date, attempts }: Scorecard): string {
  return fingerprint([date, ...attempts.map(({ inputs }) => inputs)].join());
}

/** The first try. There are two only where backups of two machines have been joined. */
export function ownResultOn(date: string, { days }: Logbook): DayResult | undefined {
  return days.find((result) => result.date === date && result.friend === null);
}

export function streakIn({ days }: Logbook, today: string): number {
  const finished = days.filter(({ friend, mark }) => friend === null && mark !== null);
  return streakOf(new Set(finished.map(({ date }) => date)), today);
}

/** Every profile's first try and every friend's file, the best first. Assisted results follow the rest. */
export function tableOn(
  date: string,
  profiles: readonly ProfileEntry[],
  logbookOf: (profile: string) => Logbook,
): NamedResult[] {
  const all = profiles.flatMap(({ id, name }) =>
    logbookOf(id)
      .days.filter((result) => result.date === date)
      .map((result) => ({ ...result, name: result.friend ?? name, score: scoreOf(result) })),
  );
  const isCopy = (result: NamedResult, index: number): boolean =>
    result.friend !== null &&
    all.some((other, at) => other.mark === result.mark && (other.friend === null || at < index));
  return all
    .filter((result, index) => !isCopy(result, index))
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || b.score - a.score);
}

/** A few lines for a chat. They give away no seed. */
export function resultAsText(result: DayResult, heats: readonly Heat[], streak: number): string {
  const notes = [
    `${scoreOf(result)} points`,
    ...(result.assisted ? ['assisted'] : []),
    ...(streak > 1 ? [`${streak} days in a row`] : []),
  ];
  const lines = heats.map(({ rules, event }) => {
    const points = result.points[rules.id] ?? 0;
    return `${MEDAL_SIGNS[medalFor(points) ?? 'none']} ${points} ${rules.title}: ${event.name}`;
  });
  return [`Pentacade Pentathlon ${result.date}`, notes.join(', '), ...lines].join('\n');
}
