import type { GameRules } from '../core/GameRules';
import { currentLayout } from '../core/layout';
import { Run, type RunResult } from '../core/Run';
import type { Replay } from '../records/Replay';
import { Recording } from './Recording';

export interface Verification {
  /** What the inputs really lead to. */
  readonly result: RunResult;
  /** Each thing that the file claims and that is not so. */
  readonly differences: readonly string[];
}

const CLAIMS = ['ticks', 'outcome', 'score', 'level'] as const;

/** Plays a replay's inputs from a new world, under the rules that it names. Throws if that cannot be done. */
export function verifyReplay(rules: GameRules, replay: Replay): Verification {
  const recording = Recording.from(rules, replay);
  const { first, setup } = recording;
  if (recording.firstFaithfulTick > first.tick) {
    throw new Error(
      `Cannot check it: it was played under version ${first.rulesVersion} of the rules of ${rules.title}, and these are version ${setup.rulesVersion}.`,
    );
  }
  if (first.tick > 0) throw new Error('Cannot check it: its recording starts after the run did.');

  // Snapshots of another layout are never opened, so they claim nothing. Those of this one would be shown to a viewer.
  const showsSnapshots = replay.layout === currentLayout();
  const run = Run.start(rules, setup);
  let wasInvincible = false;
  let firstFalseChapter: number | undefined;
  for (const chapter of recording.chapters) {
    while (run.ticks < chapter.tick && !run.isOver) {
      const input = recording.inputAt(run.ticks);
      wasInvincible ||= input.invincible === true;
      run.step(input);
    }
    const snapshot = showsSnapshots ? chapter.snapshot : null;
    const isFalse =
      (chapter.digest !== null && chapter.digest !== run.digest()) ||
      (snapshot !== null && snapshot !== JSON.stringify(run.world.snapshot()));
    if (isFalse) firstFalseChapter ??= chapter.tick;
  }

  const result = run.result();
  const differences = [...CLAIMS, ...(showsSnapshots ? (['hash'] as const) : [])]
    .filter((field) => result[field] !== replay.result[field])
    .map(
      (field) => `its ${field} is given as ${replay.result[field]}, but its inputs lead to ${result[field]}`,
    );
  if (firstFalseChapter !== undefined)
    differences.push(`its world at tick ${firstFalseChapter} is not where its inputs lead`);
  if (wasInvincible && !replay.assisted)
    differences.push('it used invincibility, but is not marked as assisted');
  return { result, differences };
}
