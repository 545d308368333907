import { messageOf } from '../model/core/messageOf';
import { MAX_SEED } from '../model/core/Random';
import { Run, type RunSetup } from '../model/core/Run';
import { formatTicks } from '../model/core/time';
import { withBests } from '../model/records/Progress';
import type { SavedRun } from '../model/records/SavedRun';
import { isFromNewerRules, restoreRun, saveRun } from '../model/records/saves';
import { tableOf, type Placing } from '../model/records/ScoreBook';
import type { Dialogs } from './Dialogs';
import { modeById, type GameDefinition } from './GameDefinition';
import type { Notices } from './Notices';
import type { Records } from './Records';

/** What the player picks; the seed is drawn for them. */
export type RunChoice = Omit<RunSetup, 'seed'>;

/** The life of a run on disk: begun, saved, continued, and at last turned into a score. */
export class Runs {
  constructor(
    private readonly records: Records,
    private readonly dialogs: Pick<Dialogs, 'ask'>,
    private readonly notices: Pick<Notices, 'post'>,
    /** From `--seed`. It holds for every run until the app is closed. */
    private readonly fixedSeed: number | undefined,
  ) {}

  nextSeed(): number {
    return this.fixedSeed ?? Math.floor(Math.random() * (MAX_SEED + 1));
  }

  /** Starts a run, first asking if it would replace a saved one. */
  begin(game: GameDefinition, choice: RunChoice, onStart: (run: Run) => void): void {
    const { rules, look } = game;
    const replaced = choice.ranked ? this.records.saveOf(rules.id) : undefined;
    const start = (): void => {
      if (replaced !== undefined && isFromNewerRules(rules, replaced)) {
        this.records.setSaveAside(rules.id, 'It was saved by a newer version of Pentacade.');
      }
      const run = Run.start(rules, { ...choice, seed: this.nextSeed() });
      this.save(run);
      onStart(run);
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
  resume({ rules }: GameDefinition): Run | null {
    const save = this.records.saveOf(rules.id);
    if (save === undefined) return null;
    try {
      return restoreRun(rules, save);
    } catch (error) {
      const cause = messageOf(error);
      const text = `The saved ${rules.title} game cannot be continued here. ${cause}`;
      if (isFromNewerRules(rules, save)) this.notices.post({ subject: 'continue', tone: 'problem', text });
      else this.records.setSaveAside(rules.id, cause);
      return null;
    }
  }

  /** Practice is never saved, so it never costs the player their real run. */
  save(run: Run): void {
    this.keepBests(run);
    if (run.setup.ranked && !run.isOver) this.records.storeSave(saveRun(run));
  }

  /** Stores the score at once, under the last name used, and clears the save. */
  finish(run: Run): Placing | null {
    this.keepBests(run);
    if (!run.setup.ranked) return null;
    const result = { score: run.world.score, level: run.world.level, date: localDate(new Date()) };
    const placing = this.records.changeScores((book) => book.enter(tableOf(run), result));
    this.records.clearSave(run.rules.id);
    return placing;
  }

  private keepBests({ rules, world }: Run): void {
    this.records.changeProgress(rules.id, (progress) => withBests(progress, rules.bestsOf?.(world) ?? {}));
  }
}

export function describeSave(game: GameDefinition, { mode, level, score, ticks }: SavedRun): string {
  return `${level?.name ?? modeById(game, mode).name}, score ${game.rules.formatScore(score)}, ${formatTicks(ticks)}`;
}

function localDate(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 'yyyy-mm-dd'.length);
}
