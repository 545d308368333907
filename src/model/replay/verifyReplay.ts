import type { GameRules } from '../core/GameRules';
import { Run, type RunResult } from '../core/Run';
import type { Replay } from '../records/Replay';
import { rulesVersionOf, setupOf } from '../records/saves';
import { recordingOf } from './ReplayPlayer';

export interface Verification {
  /** What the inputs really lead to. */
  readonly result: RunResult;
  /** Each thing that the file claims and that is not so. */
  readonly differences: readonly string[];
}

/** Plays a replay's inputs from a new world, trusting none of its snapshots. Throws if that cannot be done. */
export function verifyReplay(rules: GameRules, replay: Replay): Verification {
  const recording = recordingOf(replay);
  const other = recording.all.find(({ rulesVersion }) => rulesVersion !== rulesVersionOf(rules));
  if (other !== undefined) {
    throw new Error(
      `Cannot check it: it was played under version ${other.rulesVersion} of the rules of ${rules.title}, and these are version ${rulesVersionOf(rules)}.`,
    );
  }
  if (recording.first.tick > 0) throw new Error('Cannot check it: its recording starts after the run did.');

  const run = Run.start(rules, setupOf(rules, replay));
  let wasInvincible = false;
  let firstFalseSnapshot: number | undefined;
  for (const { tick, snapshot } of recording.all) {
    while (run.ticks < tick && !run.isOver) {
      const input = { ...rules.idleInput, ...recording.inputAt(run.ticks) };
      wasInvincible ||= input.invincible === true;
      run.step(input);
    }
    if (snapshot !== null && snapshot !== JSON.stringify(run.world.snapshot())) firstFalseSnapshot ??= tick;
  }

  const result = run.result();
  const differences = (['ticks', 'outcome', 'score', 'level', 'hash'] as const)
    .filter((field) => result[field] !== replay.result[field])
    .map(
      (field) => `its ${field} is given as ${replay.result[field]}, but its inputs lead to ${result[field]}`,
    );
  if (firstFalseSnapshot !== undefined)
    differences.push(`its snapshot at tick ${firstFalseSnapshot} is not where its inputs lead`);
  if (wasInvincible && !replay.assisted)
    differences.push('it used invincibility, but is not marked as assisted');
  return { result, differences };
}
