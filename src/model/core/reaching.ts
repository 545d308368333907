import type { Goal, GoalProgress } from './GameRules';

/** The part of a goal that is met when a count reaches its target. */
export function reaching<W>(
  target: number,
  countOf: (world: W) => number,
  unit?: GoalProgress<W>['unit'],
): Pick<Goal<W>, 'isMet' | 'progress'> {
  return { isMet: (world) => countOf(world) >= target, progress: { target, countOf, ...(unit && { unit }) } };
}
