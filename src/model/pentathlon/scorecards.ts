// Writing a scorecard, and checking what one claims.
import type { GameRules } from '../core/GameRules';
import { sumOf } from '../core/sumOf';
import type { Scorecard, StoredAttempt } from '../records/Scorecard';
import { Attempt } from './Attempt';
import { heatsOfDay } from './draw';
import { heatOf, isOfHeat } from './Heat';

export interface CheckedScorecard {
  /** What its inputs really lead to. */
  readonly attempts: readonly Attempt[];
  readonly score: number;
  /** Each thing that it claims and that is not so. */
  readonly differences: readonly string[];
}

export function totalOf(attempts: readonly { readonly points: number }[]): number {
  return sumOf(attempts, ({ points }) => points);
}

export function scorecardOf(
  about: Pick<Scorecard, 'date' | 'name' | 'assisted'>,
  attempts: readonly StoredAttempt[],
): Scorecard {
  const { date, name, assisted } = about;
  return { date, name, assisted, attempts: [...attempts], score: totalOf(attempts) };
}

/** Plays every attempt from its start. Throws, with the cause, if that cannot be done. */
export function verifyScorecard(card: Scorecard, games: readonly GameRules[]): CheckedScorecard {
  const differences = card.date === null ? [] : differencesFromDay(card.attempts, card.date, games);
  const attempts = card.attempts.map((stored) => {
    const attempt = Attempt.restore(heatOf(stored, games), stored);
    const { name } = attempt.heat.event;
    if (!attempt.isOver) differences.push(`its ${name} is not finished`);
    if (attempt.points !== stored.points)
      differences.push(
        `its ${name} is given ${stored.points} points, but its inputs lead to ${attempt.points}`,
      );
    return attempt;
  });
  const score = totalOf(attempts);
  if (score !== card.score)
    differences.push(`its score is given as ${card.score}, but its inputs lead to ${score}`);
  return { attempts, score, differences };
}

/** A game may be missing, as from a release that did not have it, and then scores nothing. */
function differencesFromDay(
  attempts: readonly StoredAttempt[],
  date: string,
  games: readonly GameRules[],
): string[] {
  const heats = heatsOfDay(date, games);
  const isOfDay = attempts.every((stored) => heats.some((heat) => isOfHeat(stored, heat)));
  const isOnceEach = new Set(attempts.map(({ game }) => game)).size === attempts.length;
  return isOfDay && isOnceEach ? [] : [`its events are not those of ${date}`];
}
