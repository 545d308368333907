// The inputs are the truth, and a snapshot is only a cache. When that is out of date, the run is played again.
import type { GameRules } from '../core/GameRules';
import { Run } from '../core/Run';
import type { Replay } from '../records/Replay';
import type { SavedRun } from '../records/SavedRun';
import { hasCurrentSnapshots } from '../records/saves';
import type { StoredRun } from '../records/StoredRun';
import { Recorder } from './Recorder';
import { Recording } from './Recording';

/** Work that may be long. After each small step it yields how much is done, from 0 to 1. */
export type Task<Result> = Generator<number, Result, void>;

export function complete<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (step.done !== true) step = task.next();
  return step.value;
}

/** The saved run, ready to go on. Throws, with the cause, if it cannot. */
export function* openSave(rules: GameRules, save: SavedRun): Task<Recorder> {
  const recorder = hasCurrentSnapshots(rules, save)
    ? Recorder.restore(rules, save)
    : yield* playAgain(rules, save, save);
  recorder.rival = save.rival;
  return recorder;
}

/** The very same replay if its snapshots are current, or else one whose snapshots are. Throws, with the cause. */
export function* openReplay(rules: GameRules, replay: Replay): Task<Replay> {
  if (hasCurrentSnapshots(rules, replay)) return replay;
  const recorder = yield* playAgain(rules, replay, replay.result);
  return { ...recorder.toReplay(replay.name), id: replay.id };
}

function* playAgain(
  rules: GameRules,
  stored: StoredRun,
  { ticks, score }: Pick<SavedRun, 'ticks' | 'score'>,
): Task<Recorder> {
  const earlier = Recording.from(rules, stored);
  const recorder = new Recorder(Run.start(rules, earlier.setup), null, stored);
  const { run } = recorder;
  let isOnCourse = true;
  while (isOnCourse && run.ticks < ticks && !run.isOver) {
    recorder.step(earlier.inputAt(run.ticks));
    const { tick, digest } = earlier.chapterAt(run.ticks);
    isOnCourse = tick !== run.ticks || digest === null || digest === run.digest();
    yield run.ticks / ticks;
  }
  if (!isOnCourse || run.ticks !== ticks || run.world.score !== score)
    throw new Error('It is damaged: its inputs do not lead to its score.');
  return recorder;
}
