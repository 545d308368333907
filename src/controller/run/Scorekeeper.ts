import {
  checkGoals,
  enterScore,
  isPractice,
  profilesCredited,
  slotFor,
  withBestsOf,
  withFinished,
} from '../../model/records/earnings';
import { withGoal } from '../../model/records/Progress';
import { replayIdsIn } from '../../model/records/Scores';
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

/** What a goal's notice is posted under, and withdrawn by. */
export function goalSubject(goal: string): string {
  return `goal ${goal}`;
}

/** Stores what a run earns. What that is, the model's `earnings.ts` decides. */
export class Scorekeeper {
  constructor(private readonly deps: Dependencies) {}

  /** Announces each goal as it is first met. */
  checkGoals(recorder: Recorder): void {
    const { records, notices } = this.deps;
    const game = recorder.run.rules.id;
    const { met, standing } = checkGoals(recorder, records.progressOf(game));
    recorder.changeStanding(standing);
    for (const { id, title } of met) {
      records.changeProgress(game, (progress) => withGoal(progress, id, today()));
      notices.post(
        { subject: goalSubject(id), tone: 'news', text: `Goal met: ${title}!` },
        SHELL_SOUNDS.goal,
      );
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
    const { run, standing, rival } = recorder;
    const played = { run, standing };
    const replay = recorder.toReplay('');
    for (const profile of profilesCredited(standing, records.profile.id))
      records.addProgress(profile, run.rules.id, (progress) => withFinished(played, progress));
    if (isPractice(run)) return { game, played, replay, placing: null, rival };

    const placing = records.changeScores((book) => enterScore(book, played, replay.id, today()));
    if (replayIdsIn(records.book.scores).has(replay.id)) records.storeReplay(replay);
    records.clearSave(slotFor(run));
    return { game, played, replay, placing, rival };
  }

  /** Ends a run that is still going, as End Run does. */
  end(game: GameDefinition, recorder: Recorder): FinishedRun {
    recorder.step({ ...game.rules.idleInput, endRun: true });
    return this.finish(game, recorder);
  }

  /** For a score that Game Over will not show. */
  announce({ game, played, placing }: FinishedRun): void {
    if (placing === null) return;
    const text = `Your ${game.rules.formatScore(played.run.world.score)} is recorded, at rank ${placing.rank}.`;
    this.deps.notices.post({ subject: 'score', tone: 'news', text });
  }
}
