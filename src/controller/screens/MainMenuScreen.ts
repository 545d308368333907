import type { Mode } from '../../model/core/GameRules';
import type { DesktopBridge } from '../../model/records/bridge';
import { atDifficulty, tableFor } from '../../model/records/earnings';
import type { SavedRun } from '../../model/records/SavedRun';
import type { ScoreEntry } from '../../model/records/Scores';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { DEMO_BOX, mainMenuScene } from '../../view/screens/mainMenuScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, modeById, type GameDefinition, type GameOutline } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Seats } from '../input/Seats';
import type { CreateDemo } from '../run/Demo';
import { describeAssists, describeSave } from '../run/describe';
import type { RunLoader } from '../run/RunLoader';
import type { OpenedReplay, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { GameLibrary } from '../services/GameLibrary';
import type { GameLoop } from '../services/GameLoop';
import type { Notices } from '../services/Notices';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';
import type { ScreenStack } from './ScreenStack';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly notices: Pick<Notices, 'post'>;
  readonly seats: Pick<Seats, 'players'>;
  readonly library: GameLibrary;
  /** They load with the games. */
  readonly runs: () => { readonly loader: RunLoader; readonly starter: RunStarter };
  readonly desktop: Pick<DesktopBridge, 'chooseFile' | 'quit'>;
  readonly createDemo: CreateDemo;
}

interface Exits {
  readonly play: (chosen: GameAndMode) => void;
  readonly join: (chosen: GameAndMode) => void;
  readonly resume: (run: OpenedRun) => void;
  readonly highScores: (chosen: GameAndMode) => void;
  readonly watch: (replay: OpenedReplay) => void;
  readonly saves: (game: GameDefinition) => void;
  readonly profiles: () => void;
  readonly workshop: () => void;
  readonly pentathlon: (challenge: null) => void;
  readonly goals: (game: GameDefinition) => void;
  readonly howToPlay: (chosen: GameAndMode) => void;
  readonly settings: (game: GameDefinition) => void;
}

export class MainMenuScreen implements Screen {
  readonly name = 'main-menu';

  constructor(
    private readonly deps: Dependencies,
    private readonly exits: Exits,
  ) {}

  private get game(): GameOutline {
    return gameById(this.deps.library.listings, this.deps.records.settings.lastGame);
  }

  private get mode(): Mode {
    return modeById(this.game, this.deps.records.settings.lastModes[this.game.rules.id]);
  }

  open(): void {
    this.deps.seats.players = null;
    this.deps.frame.screen.show(() => this.compose());
    this.presentGame();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.deps.loop.stop();
    else this.presentGame();
  }

  private presentGame(): void {
    const { frame, audio, loop, createDemo } = this.deps;
    // Opening the audio device takes a while, so the music waits with the demo until the menu has been drawn.
    const startMusic = (): void => audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    frame.backdrop.showWall(this.game.look);
    frame.hideField();
    loop.start(createDemo(this.game.rules.id, this.mode.id, DEMO_BOX, startMusic));
  }

  private compose(): Scene {
    const { records, preferences, library, hints, desktop } = this.deps;
    const { exits, game, mode } = this;
    const { id, modes } = game.rules;
    const saves = records.savesOf(id);
    const save = saves.find((each) => each.mode === mode.id) ?? saves[0];
    const { difficulty } = preferences.setUpOf(id, mode);
    const topTen = records.book.entriesOf(atDifficulty(tableFor(id, mode.id, null), difficulty));

    return mainMenuScene({
      games: library.listings.map(labelOf),
      game: labelOf(game),
      modes,
      mode,
      difficulty,
      topTen: topTen.map((entry) =>
        scoreRowOf(
          game,
          entry,
          this.onceLoaded(() => void this.watch(entry)),
        ),
      ),
      savedRun: save === undefined ? null : `Saved: ${describeSave(game, save)}`,
      saveCount: saves.length,
      assists: describeAssists(records.settings),
      profileName: records.profile.name,
      hints: hints.forMenu('Select'),
      actions: [
        ['High Scores', this.onceLoaded((game) => exits.highScores({ game, mode: mode.id }))],
        ['Goals', this.onceLoaded(exits.goals)],
        ['How to Play', this.onceLoaded((game) => exits.howToPlay({ game, mode: mode.id }))],
        ['Open File', () => desktop.chooseFile()],
        ['Settings', this.onceLoaded(exits.settings)],
        ['Quit', () => desktop.quit()],
      ],
      places: [
        ['Pentathlon', this.onceLoaded(() => exits.pentathlon(null))],
        ['Workshop', this.onceLoaded(() => exits.workshop())],
      ],
      onChooseGame: (chosen) => this.choose(chosen),
      onChooseMode: (chosen) => this.choose(id, chosen),
      onPlay: this.onceLoaded((game) => exits.play({ game, mode: mode.id })),
      onPlayForTwo: this.onceLoaded((game) => exits.join({ game, mode: mode.id })),
      onSaves: this.onceLoaded(exits.saves),
      onProfiles: () => library.whenLoaded(exits.profiles),
      onContinue: this.onceLoaded((game) => void this.resume(game, save)),
    });
  }

  private onceLoaded(act: (chosen: GameDefinition) => void): () => void {
    const { library, notices } = this.deps;
    const { id } = this.game.rules;
    return () =>
      library.whenLoaded(() => {
        const game = library.find(id);
        if (game !== undefined) act(game);
        else notices.post({ subject: 'load', tone: 'problem', text: library.problemWith(id) });
      });
  }

  private choose(game: string, mode?: string): void {
    this.deps.preferences.rememberChoice(game, mode);
    this.presentGame();
  }

  private async resume(game: GameDefinition, save: SavedRun | undefined): Promise<void> {
    if (save !== undefined) await this.deps.runs().starter.resume(game, save, this.exits.resume);
  }

  private watch(entry: ScoreEntry): Promise<void> {
    const { screens, runs } = this.deps;
    return screens.unlessLeft(runs().loader.openScore(entry), (opened) => opened && this.exits.watch(opened));
  }
}
