import {
  goalsMetBy,
  isPractice,
  slotFor,
  tableOf,
  withBestsOf,
  withFinished,
  type PlayedRun,
} from '../../model/records/earnings';
import { withGoal } from '../../model/records/Progress';
import type { Recorder } from '../../model/replay/Recorder';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameDefinition } from '../GameDefinition';
import type { Notices } from '../services/Notices';
import type { Records } from '../services/Records';
import { today } from '../services/today';
import type { FinishedRun } from './runs';

interface Dependencies {
  readonly records: Records;
  readonly notices: Pick<Notices, 'post'>;
}

/** Stores what a run earns. What that is, the model's `earnings.ts` decides. */
export class Scorekeeper {
  constructor(private readonly deps: Dependencies) {}

  /** Announces each goal as it is first met. */
  checkGoals(played: PlayedRun): void {
    const { records, notices } = this.deps;
    const game = played.run.rules.id;
    for (const { id, title } of goalsMetBy(played, records.progressOf(game))) {
      records.changeProgress(game, (progress) => withGoal(progress, id, today()));
      notices.post({ subject: `goal ${id}`, tone: 'news', text: `Goal met: ${title}!` }, SHELL_SOUNDS.goal);
    }
  }

  save(recorder: Recorder): void {
    const { records } = this.deps;
    const { run } = recorder;
    records.changeProgress(run.rules.id, (progress) => withBestsOf(recorder, progress));
    if (!isPractice(run) && !run.isOver) records.storeSave(recorder.save());
  }

  /** Stores the score at once, under the last name used, and clears the save. */
  finish(game: GameDefinition, recorder: Recorder): FinishedRun {
    const { records } = this.deps;
    const { run, standing } = recorder;
    const played = { run, standing };
    const replay = recorder.toReplay('');
    records.changeProgress(run.rules.id, (progress) => withFinished(played, progress));
    if (isPractice(run)) return { game, played, replay, placing: null };

    const result = {
      score: run.world.score,
      level: run.world.level,
      date: today(),
      ticks: run.ticks,
      replay: replay.id,
    };
    const placing = records.changeScores((book) => book.enter(tableOf(played), result));
    if (placing !== null) records.storeReplay(replay);
    records.clearSave(slotFor(run));
    return { game, played, replay, placing };
  }
}
