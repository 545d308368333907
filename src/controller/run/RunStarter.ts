import { MAX_SEED } from '../../model/core/Random';
import { Run, type RunSetup } from '../../model/core/Run';
import { DEFAULT_OPTIONS } from '../../model/core/RunOptions';
import { isCurrent, isForTwo, isPractice, slotFor } from '../../model/records/earnings';
import type { Replay } from '../../model/records/Replay';
import { rivalOf, type Rival } from '../../model/records/Rival';
import type { SavedRun } from '../../model/records/SavedRun';
import { FROM_NEWER_VERSION, isFromNewerRules, setupOf } from '../../model/records/saves';
import { lockedCharacterIn } from '../../model/records/setUps';
import { Ghost } from '../../model/replay/Ghost';
import { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { modeById, type GameDefinition } from '../GameDefinition';
import type { Seats } from '../input/Seats';
import type { Dialogs } from '../services/Dialogs';
import type { Notices } from '../services/Notices';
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
  readonly loader: Pick<RunLoader, 'openSave' | 'withGhost'>;
  readonly seats: Pick<Seats, 'players' | 'usualPlayers'>;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly notices: Pick<Notices, 'post'>;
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

  start({ game, choice }: NewRun, open: Open, rival?: Rival): void {
    const seed = choice.seed ?? this.nextSeed();
    const isSeedChosen = (choice.seed ?? this.deps.fixedSeed) !== undefined;
    const options = {
      ...DEFAULT_OPTIONS,
      seats: this.deps.seats.players === null ? 1 : 2,
      ...choice.options,
      isSeedChosen,
    } as const;
    const recorder = new Recorder(Run.start(game.rules, { ...choice, seed, options }));
    recorder.rival = rival;
    const ghost = rival && Ghost.ofRival(game.rules, recorder.run.setup, rival);
    this.begin({ game, recorder, ghost, startsPaused: false }, open);
  }

  /** The same choice once more, under the newest rules. */
  again(game: GameDefinition, { mode, level, ranked, options, seed }: RunSetup, open: Open): void {
    this.start(
      { game, choice: { mode, level, ranked, options, ...(options.isSeedChosen && { seed }) } },
      open,
    );
  }

  /** On a replay's seed, against its ghost. */
  race(game: GameDefinition, replay: Replay, open: Open): void {
    this.raceOn(game, setupOf(game.rules, replay), rivalOf(replay), open);
  }

  /** It is ranked unless the set-up's rules or levels are no longer today's. */
  raceOn(game: GameDefinition, setup: RunSetup, rival: Rival, open: Open): void {
    this.start({ game, choice: { ...setup, ranked: isCurrent(game.rules, setup) } }, open, rival);
  }

  /** Does nothing if the player gave up waiting for the save, or has been told why it cannot be opened. */
  async resume(game: GameDefinition, save: SavedRun, open: Open): Promise<void> {
    const { loader, preferences } = this.deps;
    const saved = await loader.openSave(game, save);
    const opened = saved && (await loader.withGhost(saved));
    if (opened === null) return;
    preferences.rememberChoice(save.game, save.mode);
    open(opened);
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
    if (!isPractice(run)) this.lendLockedCharacter(opened);
    scorekeeper.save(opened.recorder);
    if (!isPractice(run)) preferences.rememberChoice(run.rules.id, run.setup.mode);
    audio.hush();
    open(opened);
  }

  /** Whoever asks for a character plays as them, but meets no goal and enters no plain top ten by it. */
  private lendLockedCharacter({ game, recorder }: OpenedRun): void {
    const { records, notices } = this.deps;
    const { mode, options } = recorder.run.setup;
    const locked = lockedCharacterIn(modeById(game, mode), options, records.progressOf(game.rules.id));
    if (locked === undefined || recorder.standing.assisted) return;
    recorder.changeStanding({ assisted: true });
    notices.post({
      subject: 'locked',
      tone: 'news',
      text: `${locked.name} is locked, so this run is assisted.`,
    });
  }
}
