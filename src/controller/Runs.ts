import { messageOf } from '../model/core/messageOf';
import { MAX_SEED } from '../model/core/Random';
import { Run, type RunSetup } from '../model/core/Run';
import { formatTicks } from '../model/core/time';
import type { Replay } from '../model/records/Replay';
import type { SavedRun } from '../model/records/SavedRun';
import { isFromNewerRules } from '../model/records/saves';
import { tableOf } from '../model/records/earnings';
import { complete, openSave } from '../model/replay/rebuild';
import type { Placing } from '../model/records/ScoreBook';
import { Recorder } from '../model/replay/Recorder';
import type { Achievements } from './Achievements';
import type { Dialogs } from './Dialogs';
import { modeById, type GameDefinition, type GameOutline } from './GameDefinition';
import type { Notices } from './Notices';
import type { Records } from './Records';
import { today } from './today';

/** What the player picks; the seed is drawn for them. */
export type RunChoice = Pick<RunSetup, 'mode' | 'level' | 'ranked'>;

export interface FinishedRun {
  readonly replay: Replay;
  /** Null if it earned no place. */
  readonly placing: Placing | null;
}

/** The life of a run on disk: begun, saved, continued, and at last turned into a score and a replay. */
export class Runs {
  constructor(
    private readonly records: Records,
    private readonly achievements: Achievements,
    private readonly dialogs: Pick<Dialogs, 'ask'>,
    private readonly notices: Pick<Notices, 'post'>,
    /** From `--seed`. It holds for every run until the app is closed. */
    private readonly fixedSeed: number | undefined,
  ) {}

  nextSeed(): number {
    return this.fixedSeed ?? Math.floor(Math.random() * (MAX_SEED + 1));
  }

  create({ rules }: GameDefinition, { mode, level, ranked }: RunChoice): Recorder {
    return new Recorder(Run.start(rules, { mode, level, ranked, seed: this.nextSeed() }));
  }

  /** Makes a run the game's saved one, first asking if it would replace another. */
  begin(game: GameDefinition, recorder: Recorder, onStart: () => void): void {
    const { rules, look } = game;
    const replaced = recorder.run.setup.ranked ? this.records.saveOf(rules.id) : undefined;
    const start = (): void => {
      if (replaced !== undefined && isFromNewerRules(rules, replaced)) {
        this.records.setSaveAside(rules.id, 'It was made by a newer version of Pentacade.');
      }
      this.save(recorder);
      onStart();
    };

    if (replaced === undefined) {
      start();
      return;
    }
    this.dialogs.ask({
      title: 'Start a new game?',
      text: `It replaces your saved ${rules.title} game (${describeSave(game, replaced)}).`,
      accent: look.accent,
      actions: [
        ['Cancel', () => {}],
        ['Start New Game', start],
      ],
    });
  }

  /** The saved run, or null after telling the player why it cannot go on. */
  resume({ rules }: GameDefinition): Recorder | null {
    const save = this.records.saveOf(rules.id);
    if (save === undefined) return null;
    try {
      return complete(openSave(rules, save));
    } catch (error) {
      const cause = messageOf(error);
      const text = `The saved ${rules.title} game cannot be continued here. ${cause}`;
      if (isFromNewerRules(rules, save)) this.notices.post({ subject: 'continue', tone: 'problem', text });
      else this.records.setSaveAside(rules.id, cause);
      return null;
    }
  }

  /** Practice is never saved, so it never costs the player their real run. */
  save(recorder: Recorder): void {
    const { run } = recorder;
    this.achievements.keepBests(run);
    if (run.setup.ranked && !run.isOver) this.records.storeSave(recorder.save());
  }

  /** Stores the score at once, under the last name used, and clears the save. */
  finish(recorder: Recorder): FinishedRun {
    const { records, achievements } = this;
    const { run } = recorder;
    const replay = recorder.toReplay('');
    achievements.keepBests(run);
    achievements.countFinished(run);
    if (!run.setup.ranked) return { replay, placing: null };

    const result = { score: run.world.score, level: run.world.level, date: today(), replay: replay.id };
    const placing = records.changeScores((book) => book.enter(tableOf(recorder), result));
    if (placing !== null) records.storeReplay(replay);
    records.clearSave(run.rules.id);
    return { replay, placing };
  }
}

export function describeSave(game: GameOutline, { mode, level, score, ticks }: SavedRun): string {
  const name = level === null || level.key === null ? modeById(game, mode).name : level.name;
  return `${name}, score ${game.rules.formatScore(score)}, ${formatTicks(ticks)}`;
}
