import { MAX_SEED } from '../../model/core/Random';
import { Run, type RunSetup } from '../../model/core/Run';
import { DEFAULT_OPTIONS } from '../../model/core/RunOptions';
import { isCurrent, isForTwo, isPractice, slotFor } from '../../model/records/earnings';
import type { Replay } from '../../model/records/Replay';
import type { SavedRun } from '../../model/records/SavedRun';
import { FROM_NEWER_VERSION, isFromNewerRules, setupOf } from '../../model/records/saves';
import { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { GameDefinition } from '../GameDefinition';
import type { Seats } from '../input/Seats';
import type { Dialogs } from '../services/Dialogs';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { describeSave } from './describe';
import type { RunLoader } from './RunLoader';
import type { NewRun, OpenedRun } from './runs';
import type { Scorekeeper } from './Scorekeeper';

interface Dependencies {
  readonly records: Records;
  readonly preferences: Pick<Preferences, 'rememberChoice'>;
  readonly scorekeeper: Scorekeeper;
  readonly loader: Pick<RunLoader, 'openSave'>;
  readonly seats: Pick<Seats, 'players' | 'usualPlayers'>;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly audio: Pick<AudioPlayer, 'hush'>;
  /** From `--seed`. It holds for every run until the app is closed. */
  readonly fixedSeed: number | undefined;
}

type Open = (run: OpenedRun) => void;

/** Starts a player's run: asks before it ends a saved one, saves it, remembers the choice and hushes the menu. */
export class RunStarter {
  constructor(private readonly deps: Dependencies) {}

  nextSeed(): number {
    return this.deps.fixedSeed ?? Math.floor(Math.random() * (MAX_SEED + 1));
  }

  start({ game, choice }: NewRun, open: Open): void {
    const seed = choice.seed ?? this.nextSeed();
    const isSeedChosen = (choice.seed ?? this.deps.fixedSeed) !== undefined;
    const options = {
      ...DEFAULT_OPTIONS,
      seats: this.deps.seats.players === null ? 1 : 2,
      ...choice.options,
      isSeedChosen,
    } as const;
    const recorder = new Recorder(Run.start(game.rules, { ...choice, seed, options }));
    this.begin({ game, recorder, startsPaused: false }, open);
  }

  /** The same choice once more, under the newest rules. */
  again(game: GameDefinition, { mode, level, ranked, options, seed }: RunSetup, open: Open): void {
    this.start(
      { game, choice: { mode, level, ranked, options, ...(options.isSeedChosen && { seed }) } },
      open,
    );
  }

  /** On a replay's seed, against its ghost. It is ranked unless the replay's rules or levels are no longer today's. */
  race(game: GameDefinition, rival: Replay, open: Open): void {
    const setup = setupOf(game.rules, rival);
    const choice = { ...setup, ranked: isCurrent(game.rules, setup) };
    this.start({ game, choice }, (run) => open({ ...run, rival }));
  }

  /** For a run that exists already, as one taken over from a replay does. */
  begin(opened: OpenedRun, open: Open): void {
    const { game, recorder } = opened;
    const { players, usualPlayers } = this.deps.seats;
    if (isForTwo(recorder.run)) recorder.changeStanding({ players: players ?? usualPlayers });
    const replaced = isPractice(recorder.run) ? undefined : this.deps.records.saveIn(slotFor(recorder.run));
    if (replaced === undefined) return this.commit(opened, open);

    const replace = async (): Promise<void> => {
      if (await this.endSavedRun(game, replaced)) this.commit(opened, open);
    };
    this.deps.dialogs.ask({
      title: 'Start a new game?',
      text: `It ends your saved ${game.rules.title} game (${describeSave(game, replaced)}), and records that score.`,
      accent: game.look.accent,
      actions: [
        ['Cancel', () => {}],
        ['Start New Game', () => void replace()],
      ],
    });
  }

  /** Records its score, or sets aside one that cannot be opened. False if the player gave up waiting for it. */
  async endSavedRun(game: GameDefinition, save: SavedRun): Promise<boolean> {
    const { records, loader, scorekeeper } = this.deps;
    if (isFromNewerRules(game.rules, save)) {
      await records.rejectSave(save, FROM_NEWER_VERSION);
      return true;
    }
    const opened = await loader.openSave(game, save);
    if (opened !== null) scorekeeper.announce(scorekeeper.end(game, opened.recorder));
    return records.saveIn(save) === undefined;
  }

  private commit(opened: OpenedRun, open: Open): void {
    const { scorekeeper, preferences, audio } = this.deps;
    const { run } = opened.recorder;
    scorekeeper.save(opened.recorder);
    if (!isPractice(run)) preferences.rememberChoice(run.rules.id, run.setup.mode);
    audio.hush();
    open(opened);
  }
}
