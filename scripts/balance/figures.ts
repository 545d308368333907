// Sums over a list of trials.
import type { Difficulty } from '../../src/model/core/RunOptions';
import type { PlayerName } from '../../src/model/core/standIns/players';
import { sumOf } from '../../src/model/core/sumOf';
import type { Row, Trial } from './playTrial';

export interface StepLosses {
  readonly reached: number;
  readonly ended: number;
}

/** The runs of that player as they play by themselves, with no variant. Undefined if they were not played. */
export function trialsOf(
  rows: readonly Row[],
  difficulty: Difficulty,
  player: PlayerName,
): readonly Trial[] | undefined {
  return rows.find(
    (row) => row.difficulty === difficulty && row.player === player && row.variant === undefined,
  )?.trials;
}

export function shareOf(trials: readonly Trial[], counts: (trial: Trial) => boolean): number {
  return trials.length === 0 ? 0 : trials.filter(counts).length / trials.length;
}

export function isWon({ outcome }: Trial): boolean {
  return outcome === 'won';
}

export function medianOf(trials: readonly Trial[], valueOf: (trial: Trial) => number): number {
  const sorted = trials.map(valueOf).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** From 0 to 1. */
export function progressOf(trial: Trial, steps: number): number {
  return isWon(trial) ? 1 : Math.min(1, trial.step / steps);
}

/** For each step, how many runs came to it and how many were lost there. */
export function lossesByStep(trials: readonly Trial[], steps: number): StepLosses[] {
  const lostAt = trials.map((trial) => (isWon(trial) ? steps : Math.min(steps - 1, Math.floor(trial.step))));
  return Array.from({ length: steps }, (_, step) => ({
    reached: lostAt.filter((at) => at >= step).length,
    ended: lostAt.filter((at) => at === step).length,
  }));
}

/** The chance that one of these steps ends a run that reaches it. */
export function lossRateOf(steps: readonly StepLosses[]): number {
  const sum = (field: keyof StepLosses): number => sumOf(steps, (step) => step[field]);
  return sum('ended') / Math.max(1, sum('reached'));
}

/** Each tag with the share of winning runs that have it, commonest first. */
export function tagShares(trials: readonly Trial[]): [tag: string, share: number][] {
  const wins = trials.filter(isWon);
  return [...new Set(wins.flatMap(({ tags }) => tags))]
    .map((tag): [string, number] => [tag, shareOf(wins, ({ tags }) => tags.includes(tag))])
    .sort(([, a], [, b]) => b - a);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
