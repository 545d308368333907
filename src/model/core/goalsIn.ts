import type { Goal } from './GameRules';

/** Goals written for one kind of world, in a game that has others too. No other kind meets them. */
export function goalsIn<Any, Own extends Any>(
  goals: readonly Goal<Own>[],
  isOwn: (world: Any) => world is Own,
): Goal<Any>[] {
  return goals.map(({ progress, ...goal }) => ({
    ...goal,
    isMet: (world) => isOwn(world) && goal.isMet(world),
    progress: progress && { ...progress, countOf: (world) => (isOwn(world) ? progress.countOf(world) : 0) },
  }));
}
