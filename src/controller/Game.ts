import type { DesktopMessage, LaunchRequest } from '../model/records/bridge';
import type { Placing } from '../model/records/ScoreBook';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import { gameById, modeById, type GameDefinition } from './GameDefinition';
import { Playback } from './Playback';
import type { RunChoice } from './Runs';
import { ControlsScreen } from './screens/ControlsScreen';
import { GameOverScreen } from './screens/GameOverScreen';
import { HighScoresScreen } from './screens/HighScoresScreen';
import { HowToPlayScreen } from './screens/HowToPlayScreen';
import { MainMenuScreen } from './screens/MainMenuScreen';
import { PlayScreen } from './screens/PlayScreen';
import type { Screen } from './screens/Screen';
import { SettingsScreen } from './screens/SettingsScreen';
import type { Shell } from './Shell';
import { Switchboard } from './Switchboard';

/** Owns the transitions between screens. A screen knows its exits by name, and only this table knows where they lead. */
export class Game {
  private readonly switchboard: Switchboard;

  private readonly screens = {
    mainMenu: (): Screen =>
      new MainMenuScreen(this.shell, {
        play: (game, mode) => this.newRun(game, { mode, level: null, ranked: true }),
        resume: (game, run) => this.show(this.screens.game(new Playback(this.shell, game, run), 'paused')),
        highScores: (game, mode) => this.show(new HighScoresScreen(this.shell, game, mode, this.toMainMenu)),
        howToPlay: (game) => this.show(new HowToPlayScreen(this.shell, game, this.toMainMenu)),
        settings: (game) => this.show(this.screens.settings(game, this.toMainMenu)),
      }),

    game: (playback: Playback, opening: 'running' | 'paused'): Screen => {
      const toPause = (): void => this.show(this.screens.game(playback, 'paused'));
      return new PlayScreen(this.shell, playback, opening, {
        finish: (placing) => this.show(this.screens.gameOver(playback, placing)),
        restart: (onCancel) => this.newRun(playback.game, playback.run.setup, onCancel),
        howToPlay: () => this.show(new HowToPlayScreen(this.shell, playback.game, toPause)),
        settings: () => this.show(this.screens.settings(playback.game, toPause)),
        quit: this.toMainMenu,
      });
    },

    gameOver: (playback: Playback, placing: Placing | null): Screen =>
      new GameOverScreen(this.shell, playback, placing, {
        playAgain: () => this.newRun(playback.game, playback.run.setup),
        mainMenu: this.toMainMenu,
      }),

    settings: (game: GameDefinition, back: () => void): Screen =>
      new SettingsScreen(this.shell, game, {
        controls: () =>
          this.show(new ControlsScreen(this.shell, game, () => this.show(this.screens.settings(game, back)))),
        back,
      }),
  };

  private readonly toMainMenu = (): void => this.show(this.screens.mainMenu());

  constructor(private readonly shell: Shell) {
    this.switchboard = new Switchboard(shell);
  }

  start(launch: LaunchRequest): void {
    this.toMainMenu();
    if (launch.game === undefined) return;
    const game = gameById(this.shell.games, launch.game);
    this.newRun(game, { mode: modeById(game, launch.mode).id, level: null, ranked: true });
  }

  receive(message: DesktopMessage): void {
    this.switchboard.receive(message);
  }

  private newRun(game: GameDefinition, choice: RunChoice, onCancel?: () => void): void {
    const { runs, preferences, audio } = this.shell;
    runs.begin(
      game,
      choice,
      (run) => {
        preferences.rememberChoice(game.rules.id, choice.mode);
        audio.hush();
        audio.play({ effect: SHELL_SOUNDS.start });
        this.show(this.screens.game(new Playback(this.shell, game, run), 'running'));
      },
      onCancel,
    );
  }

  private show(screen: Screen): void {
    const { loop, dialogs, frame } = this.shell;
    loop.stop();
    dialogs.close();
    frame.beginScreen(screen.name);
    this.switchboard.screen = screen;
    screen.open();
  }
}
