import type { Mode } from '../../model/core/GameRules';
import type { ScoreEntry } from '../../model/records/Scores';
import type { Recorder } from '../../model/replay/Recorder';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import { DEMO_BOX, mainMenuScene } from '../../view/screens/mainMenuScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { Demo } from '../Demo';
import { cabinetOf, gameById, modeById, type GameDefinition, type GameOutline } from '../GameDefinition';
import { describeSave } from '../Runs';
import type { Shell } from '../Shell';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';

interface Exits {
  play(game: GameDefinition, mode: string): void;
  resume(game: GameDefinition, recorder: Recorder): void;
  watch(entry: ScoreEntry): void;
  goals(game: GameDefinition): void;
  highScores(game: GameDefinition, mode: string): void;
  howToPlay(game: GameDefinition): void;
  settings(game: GameDefinition): void;
}

export class MainMenuScreen implements Screen {
  readonly name = 'main-menu';

  constructor(
    private readonly shell: Shell,
    private readonly exits: Exits,
  ) {}

  private get game(): GameOutline {
    return gameById(this.shell.library.listings, this.shell.records.settings.lastGame);
  }

  private get mode(): Mode {
    return modeById(this.game, this.shell.records.settings.lastModes[this.game.rules.id]);
  }

  open(): void {
    this.shell.frame.screen.show(() => this.compose());
    this.presentGame();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.shell.loop.stop();
    else this.presentGame();
  }

  private presentGame(): void {
    const { frame, audio, loop } = this.shell;
    // Opening the audio device takes a while, so the music waits with the demo until the menu has been drawn.
    const startMusic = (): void => audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    frame.backdrop.showWall(this.game.look);
    frame.hideField();
    loop.start(new Demo(this.shell, this.game.rules.id, this.mode.id, DEMO_BOX, startMusic));
  }

  private compose(): Scene {
    const { shell, exits, game, mode } = this;
    const { id, modes } = game.rules;
    const save = shell.records.saveOf(id);
    const topTen = shell.records.book.entriesOf({ game: id, mode: mode.id, level: null });

    return mainMenuScene({
      games: shell.library.listings.map(cabinetOf),
      game: cabinetOf(game),
      modes,
      mode,
      topTen: topTen.map((entry) =>
        scoreRowOf(
          game,
          entry,
          this.onceLoaded(() => exits.watch(entry)),
        ),
      ),
      savedRun: save === undefined ? null : `Saved: ${describeSave(game, save)}`,
      hints: shell.hints.forMenu('Select'),
      actions: [
        ['High Scores', this.onceLoaded((chosen) => exits.highScores(chosen, mode.id))],
        ['Goals', this.onceLoaded((chosen) => exits.goals(chosen))],
        ['How to Play', this.onceLoaded((chosen) => exits.howToPlay(chosen))],
        ['Open File', () => shell.desktop.chooseFile()],
        ['Settings', this.onceLoaded((chosen) => exits.settings(chosen))],
        ['Quit', () => shell.desktop.quit()],
      ],
      onChooseGame: (chosen) => this.choose(chosen),
      onChooseMode: (chosen) => this.choose(id, chosen),
      onPlay: this.onceLoaded((chosen) => exits.play(chosen, mode.id)),
      onContinue: this.onceLoaded((chosen) => this.continueSavedRun(chosen)),
    });
  }

  private onceLoaded(act: (chosen: GameDefinition) => void): () => void {
    const { library } = this.shell;
    const { id } = this.game.rules;
    return () => library.whenLoaded(() => act(gameById(library.games, id)));
  }

  private choose(game: string, mode?: string): void {
    this.shell.preferences.rememberChoice(game, mode);
    this.presentGame();
  }

  private continueSavedRun(game: GameDefinition): void {
    const recorder = this.shell.runs.resume(game);
    if (recorder === null) this.shell.frame.screen.refresh();
    else this.exits.resume(game, recorder);
  }
}
