import type { Cast, Mode } from '../../model/core/GameRules';
import { DEFAULT_OPTIONS, DIFFICULTIES, type RunOptions } from '../../model/core/RunOptions';
import type { Seat } from '../../model/core/seats';
import { atDifficulty, tableFor } from '../../model/records/earnings';
import type { SetUp } from '../../model/records/Settings';
import { isOpen } from '../../model/records/setUps';
import { SHELL_MUSIC, SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { CastSheet } from '../../view/screens/castPicker';
import type { Action } from '../../view/screens/parts';
import { setUpScene } from '../../view/screens/setUpScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { modeById, type GameDefinition, type LobbyExits, type RunChoice } from '../GameDefinition';
import type { Seats } from '../input/Seats';
import type { Preferences } from '../services/Preferences';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';
import type { ScreenContext } from './ScreenContext';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly context: ScreenContext;
  readonly preferences: Pick<Preferences, 'setUpOf' | 'rememberSetUp'>;
  readonly seats: Pick<Seats, 'players'>;
}

interface Exits extends LobbyExits {
  readonly join: (chosen: GameAndMode) => void;
}

/** Before a mode with difficulties or a cast: all of its choices on one screen, as they were last left. */
export class SetUpScreen implements Screen {
  readonly name = 'set-up';
  private readonly game: GameDefinition;
  private readonly mode: Mode;

  constructor(
    private readonly deps: Dependencies,
    { game, mode }: GameAndMode,
    private readonly exits: Exits,
  ) {
    this.game = game;
    this.mode = modeById(game, mode);
  }

  private get setUp(): SetUp {
    return this.deps.preferences.setUpOf(this.game.rules.id, this.mode);
  }

  private get options(): RunOptions {
    const { difficulty, characters } = this.setUp;
    const seats = this.deps.seats.players === null ? 1 : 2;
    const cast = this.mode.cast && { characters: characters.slice(0, seats) };
    return { ...DEFAULT_OPTIONS, difficulty, seats, ...cast };
  }

  open(): void {
    const { frame, audio } = this.deps.context;
    audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.mainMenu();
  }

  private change(change: Partial<SetUp>): void {
    this.deps.context.audio.play({ effect: SHELL_SOUNDS.move });
    this.deps.preferences.rememberSetUp(this.game.rules.id, { ...this.setUp, ...change });
  }

  private chooseSeats(count: 1 | 2): void {
    if (count === 2) return this.exits.join({ game: this.game, mode: this.mode.id });
    this.deps.seats.players = null;
    this.deps.context.frame.screen.refresh();
  }

  private play(choice: RunChoice, returnTo?: Screen): void {
    this.exits.play({ ...choice, options: this.options }, returnTo);
  }

  private actions(): Action[] {
    const { game, exits, options } = this;
    const mainMenu: Action = ['Main Menu', () => this.back()];
    const picker = this.mode.isBigAdventure === true ? game.startPicker : undefined;
    if (picker === undefined) return [mainMenu];
    const pickerExits: LobbyExits = { ...exits, play: (choice, returnTo) => this.play(choice, returnTo) };
    const open = (): Screen =>
      picker.open(this.deps.context, pickerExits, () => exits.show(this), options.seats, options.difficulty);
    return [mainMenu, [picker.label, () => exits.show(open())]];
  }

  private castSheet({ label, characters }: Cast): CastSheet {
    const { rules, look } = this.game;
    const progress = this.deps.context.records.progressOf(rules.id);
    return {
      label,
      characters: characters.map((character) => ({
        ...character,
        lock: isOpen(character, progress)
          ? null
          : (rules.goals.find(({ id }) => id === character.openedBy) ?? null),
        draw: (context) => look.drawCharacter?.(context, character.id),
      })),
      chosen: this.options.characters ?? [],
      onChoose: (seat: Seat, id: string) => this.change({ characters: this.setUp.characters.with(seat, id) }),
    };
  }

  private compose(): Scene {
    const { records, hints } = this.deps.context;
    const { game, mode, options } = this;
    const { id, title, goals } = game.rules;
    const table = atDifficulty(tableFor(id, mode.id, null, options.seats), options.difficulty);
    const ownGoals = goals.filter((goal) => goal.mode === mode.id);
    const earned = records.progressOf(id).goals;
    return setUpScene({
      title,
      look: game.look,
      mode,
      difficulties: mode.hasDifficulties === true ? DIFFICULTIES : [],
      difficulty: options.difficulty,
      cast: mode.cast === undefined ? null : this.castSheet(mode.cast),
      seats: options.seats,
      goals: ownGoals.map((goal) => goal.id in earned),
      scores: records.book.entriesOf(table).map((entry) => scoreRowOf(game, entry)),
      hints: hints.forMenu('Start', 'Back'),
      actions: this.actions(),
      onChooseDifficulty: (difficulty) => this.change({ difficulty }),
      onChooseSeats: (count) => this.chooseSeats(count),
      onStart: () => this.play({ mode: mode.id, level: null, ranked: true }),
    });
  }
}
