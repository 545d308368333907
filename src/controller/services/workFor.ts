import type { Task } from '../../model/replay/rebuild';

/** Does as much of a task as fits in the time. */
export function workFor<Result>(milliseconds: number, task: Task<Result>): IteratorResult<number, Result> {
  const deadline = performance.now() + milliseconds;
  let step = task.next();
  while (step.done !== true && performance.now() < deadline) step = task.next();
  return step;
}
