import type { LevelSource } from '../model/core/levels/LevelReader';
import type { DesktopMessage, LaunchRequest } from '../model/records/bridge';
import type { ScoreEntry } from '../model/records/Scores';
import type { Recorder } from '../model/replay/Recorder';
import type { ReplayPlayer } from '../model/replay/ReplayPlayer';
import { FileOpener } from './FileOpener';
import { gameById, modeById, type GameDefinition } from './GameDefinition';
import { Playback } from './Playback';
import type { FinishedRun, RunChoice } from './Runs';
import { ControlsScreen } from './screens/ControlsScreen';
import { GameOverScreen } from './screens/GameOverScreen';
import { GoalsScreen } from './screens/GoalsScreen';
import { HighScoresScreen } from './screens/HighScoresScreen';
import { HowToPlayScreen } from './screens/HowToPlayScreen';
import { MainMenuScreen } from './screens/MainMenuScreen';
import { NameEntryScreen } from './screens/NameEntryScreen';
import { PlayScreen, type Opening } from './screens/PlayScreen';
import { ReplayScreen } from './screens/ReplayScreen';
import type { Screen } from './screens/Screen';
import { SettingsScreen } from './screens/SettingsScreen';
import type { Shell } from './Shell';
import { Switchboard } from './Switchboard';

type Exit = () => void;

/** Owns the transitions between screens. A screen knows its exits by name; only the table here knows where they lead. */
export class Game {
  private readonly switchboard: Switchboard;
  private readonly files: FileOpener;

  private readonly to = {
    mainMenu: (): void =>
      this.show(
        new MainMenuScreen(this.shell, {
          play: (game, mode) => this.to.lobby(game, mode),
          resume: (game, recorder) => this.to.savedRun(game, recorder),
          watch: (entry) => this.to.replayOf(entry, this.to.mainMenu),
          highScores: (game, mode) => this.to.highScores(game, mode),
          goals: (game) => this.show(new GoalsScreen(this.shell, game, this.to.mainMenu)),
          howToPlay: (game) => this.show(new HowToPlayScreen(this.shell, game, this.to.mainMenu)),
          settings: (game) => this.to.settings(game, this.to.mainMenu),
        }),
      ),

    lobby: (game: GameDefinition, mode: string): void => {
      const play = (choice: RunChoice, returnTo?: Screen): void => {
        this.switchboard.waiting = returnTo ?? null;
        const start = (): void => this.to.newRun(game, choice);
        if (game.asksNameFirst !== true) start();
        else
          this.show(new NameEntryScreen(this.shell, game, { start, back: () => this.to.lobby(game, mode) }));
      };
      const lobby = game.lobby?.(this.shell, mode, {
        play,
        show: (screen) => this.show(screen),
        mainMenu: this.to.mainMenu,
      });
      if (lobby === undefined) play({ mode, level: null, ranked: true });
      else this.show(lobby);
    },

    newRun: (game: GameDefinition, choice: RunChoice): void =>
      this.to.run(game, this.shell.runs.create(game, choice), 'running'),

    run: (game: GameDefinition, recorder: Recorder, opening: Opening): void =>
      this.shell.runs.begin(game, recorder, () => {
        const { mode, ranked } = recorder.run.setup;
        if (ranked) this.shell.preferences.rememberChoice(game.rules.id, mode);
        this.shell.audio.hush();
        this.to.game(new Playback(this.shell, game, recorder), opening);
      }),

    savedRun: (game: GameDefinition, recorder: Recorder): void => {
      const open = (): void => this.to.game(new Playback(this.shell, game, recorder), 'paused');
      if (game.loadingScreen === undefined) open();
      else this.show(game.loadingScreen(this.shell, recorder.run.world, open));
    },

    game: (playback: Playback<Recorder>, opening: Opening): void => {
      const toPause = (): void => this.to.game(playback, 'paused');
      this.show(
        new PlayScreen(this.shell, playback, opening, {
          finish: (finished) => this.to.gameOver(playback, finished),
          restart: () => this.to.newRun(playback.game, playback.run.setup),
          howToPlay: () => this.show(new HowToPlayScreen(this.shell, playback.game, toPause)),
          settings: () => this.to.settings(playback.game, toPause),
          quit: this.wayBack ?? this.to.mainMenu,
        }),
      );
    },

    gameOver: (playback: Playback, { placing, replay }: FinishedRun): void => {
      const screen: Screen = new GameOverScreen(this.shell, playback, placing, {
        playAgain: () => this.to.newRun(playback.game, playback.run.setup),
        watchReplay: () => {
          const signed = { ...replay, name: this.shell.records.book.lastName };
          this.to.replay(this.files.playbackOf(signed), () => this.show(screen));
        },
        mainMenu: () => this.switchboard.leaveScreen(this.to.mainMenu),
        back: this.wayBack,
      });
      this.show(screen);
    },

    highScores: (game: GameDefinition, mode: string): void => {
      const screen: Screen = new HighScoresScreen(this.shell, game, mode, {
        watch: (entry) => this.to.replayOf(entry, () => this.show(screen)),
        mainMenu: this.to.mainMenu,
      });
      this.show(screen);
    },

    replayOf: (entry: ScoreEntry, back: Exit): void =>
      this.files.openScore(entry, (playback) => this.to.replay(playback, back)),

    replay: (playback: Playback<ReplayPlayer>, back: Exit): void =>
      this.show(
        new ReplayScreen(this.shell, playback, {
          takeOver: (recorder) => this.to.run(playback.game, recorder, 'paused'),
          back,
        }),
      ),

    settings: (game: GameDefinition, back: Exit): void =>
      this.show(
        new SettingsScreen(this.shell, game, {
          controls: () => this.show(new ControlsScreen(this.shell, game, () => this.to.settings(game, back))),
          back,
        }),
      ),

    file: (source: LevelSource): void =>
      this.files.open(source, {
        watch: (playback) => this.switchboard.leaveScreen(() => this.to.replay(playback, this.to.mainMenu)),
        play: (game, choice) => this.switchboard.leaveScreen(() => this.to.newRun(game, choice)),
      }),
  };

  constructor(private readonly shell: Shell) {
    this.switchboard = new Switchboard(shell, (source) =>
      shell.library.whenLoaded(() => this.to.file(source)),
    );
    this.files = new FileOpener(shell);
  }

  start(launch: LaunchRequest): void {
    window.addEventListener('error', ({ message }) => this.recover(message));
    this.to.mainMenu();
    if (launch.game === undefined) return;
    const game = gameById(this.shell.library.games, launch.game);
    this.to.newRun(game, { mode: modeById(game, launch.mode).id, level: null, ranked: true });
  }

  receive(message: DesktopMessage): void {
    this.switchboard.receive(message);
  }

  /** A fault would repeat on every frame, and pausing would save the broken world over the last sound save. */
  private recover(fault: string): void {
    const { notices, loop, audio } = this.shell;
    audio.hush();
    (this.wayBack ?? this.to.mainMenu)();
    // The fault may be the demo's.
    loop.stop();
    const text = `The game stopped unexpectedly (${fault}). Your scores and your last save are safe.`;
    notices.post({ subject: 'crash', tone: 'problem', text });
  }

  private get wayBack(): Exit | undefined {
    const { waiting } = this.switchboard;
    return waiting === null ? undefined : () => this.show(waiting);
  }

  private show(screen: Screen): void {
    const { loop, dialogs, frame } = this.shell;
    loop.stop();
    dialogs.closeAll();
    frame.beginScreen(screen.name);
    this.switchboard.connect(screen);
    screen.open();
  }
}
