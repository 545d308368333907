import type { OpenedLevel } from '../core/levels/openLevel';
import { Run } from '../core/Run';
import { secondsToTicks } from '../core/time';
import { replayFromBytes } from '../records/replayFile';
import { checkInputs } from '../replay/checkInputs';
import type { Task } from '../replay/rebuild';
import { Recording } from '../replay/Recording';

const LONGEST_PROOF_TICKS = secondsToTicks(2 * 60 * 60);

/**
 * Whether a replay's file proves that a level can be won. Its inputs are played on the level itself, and not on the
 * one that the replay holds, so it proves nothing about a level that has been changed since.
 */
export function* checkProof({ rules, reader, level }: OpenedLevel, proof: Uint8Array): Task<boolean> {
  try {
    const replay = replayFromBytes(proof, 'The proof');
    const { ticks } = replay.result;
    const isOfThisGame =
      replay.game === rules.id && replay.mode === reader.mode && replay.options.seats === 1;
    if (!isOfThisGame || replay.result.outcome !== 'won' || ticks > LONGEST_PROOF_TICKS) return false;
    checkInputs(rules, replay);

    const recording = Recording.from(rules, replay);
    const run = Run.start(rules, { ...recording.setup, level });
    while (!run.isOver && run.ticks < ticks) {
      const input = recording.inputAt(run.ticks);
      if (input.invincible === true) return false;
      run.step(input);
      yield run.ticks / ticks;
    }
    return run.world.outcome === 'won';
  } catch {
    // A damaged proof costs the level only its badge.
    return false;
  }
}
