import type { LevelSource } from '../model/core/levels/LevelReader';
import type { Run } from '../model/core/Run';
import type { DesktopMessage, LaunchRequest } from '../model/records/bridge';
import type { Placing } from '../model/records/ScoreBook';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import { gameById, modeById, type GameDefinition } from './GameDefinition';
import { openFile } from './openFile';
import { Playback } from './Playback';
import type { RunChoice } from './Runs';
import { ControlsScreen } from './screens/ControlsScreen';
import { GameOverScreen } from './screens/GameOverScreen';
import { HighScoresScreen } from './screens/HighScoresScreen';
import { HowToPlayScreen } from './screens/HowToPlayScreen';
import { MainMenuScreen } from './screens/MainMenuScreen';
import { NameEntryScreen } from './screens/NameEntryScreen';
import { PlayScreen } from './screens/PlayScreen';
import type { Screen } from './screens/Screen';
import { SettingsScreen } from './screens/SettingsScreen';
import type { Shell } from './Shell';
import { Switchboard } from './Switchboard';

type Exit = () => void;

/** Owns the transitions between screens. A screen knows its exits by name; only the table here knows where they lead. */
export class Game {
  private readonly switchboard: Switchboard;

  private readonly to = {
    mainMenu: (): void =>
      this.show(
        new MainMenuScreen(this.shell, {
          play: (game, mode) => this.to.lobby(game, mode),
          resume: (game, run) => this.to.savedRun(game, run),
          highScores: (game, mode) =>
            this.show(new HighScoresScreen(this.shell, game, mode, this.to.mainMenu)),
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
      this.shell.runs.begin(game, choice, (run) => {
        this.shell.preferences.rememberChoice(game.rules.id, choice.mode);
        this.shell.audio.hush();
        this.shell.audio.play({ effect: SHELL_SOUNDS.start });
        this.to.game(new Playback(this.shell, game, run), 'running');
      }),

    savedRun: (game: GameDefinition, run: Run): void => {
      const open = (): void => this.to.game(new Playback(this.shell, game, run), 'paused');
      if (game.loadingScreen === undefined) open();
      else this.show(game.loadingScreen(this.shell, open));
    },

    game: (playback: Playback, opening: 'running' | 'paused'): void => {
      const toPause = (): void => this.to.game(playback, 'paused');
      this.show(
        new PlayScreen(this.shell, playback, opening, {
          finish: (placing) => this.to.gameOver(playback, placing),
          restart: () => this.to.newRun(playback.game, playback.run.setup),
          howToPlay: () => this.show(new HowToPlayScreen(this.shell, playback.game, toPause)),
          settings: () => this.to.settings(playback.game, toPause),
          quit: this.wayBack ?? this.to.mainMenu,
        }),
      );
    },

    gameOver: (playback: Playback, placing: Placing | null): void =>
      this.show(
        new GameOverScreen(this.shell, playback, placing, {
          playAgain: () => this.to.newRun(playback.game, playback.run.setup),
          mainMenu: () => this.switchboard.leaveScreen(this.to.mainMenu),
          back: this.wayBack,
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
      void openFile(this.shell, source, {
        play: (game, choice) => this.switchboard.leaveScreen(() => this.to.newRun(game, choice)),
      }),
  };

  constructor(private readonly shell: Shell) {
    this.switchboard = new Switchboard(shell, this.to.file);
  }

  start(launch: LaunchRequest): void {
    this.to.mainMenu();
    if (launch.game === undefined) return;
    const game = gameById(this.shell.games, launch.game);
    this.to.newRun(game, { mode: modeById(game, launch.mode).id, level: null, ranked: true });
  }

  receive(message: DesktopMessage): void {
    this.switchboard.receive(message);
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
