import type { Mode } from '../../model/core/GameRules';
import { DIFFICULTIES, type Difficulty } from '../../model/core/RunOptions';
import { formatTicks } from '../../model/core/time';
import type { DesktopBridge } from '../../model/records/bridge';
import { atDifficulty, tableFor } from '../../model/records/earnings';
import type { ScoreBook, TableId } from '../../model/records/ScoreBook';
import type { ScoreEntry } from '../../model/records/Scores';
import { Ghost } from '../../model/replay/Ghost';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { highScoresScene } from '../../view/screens/highScoresScene';
import type { Action } from '../../view/screens/parts';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, modeById, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import { describeOptions } from '../run/describe';
import type { RunLoader } from '../run/RunLoader';
import type { OpenedReplay, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Dialogs } from '../services/Dialogs';
import type { GameLibrary } from '../services/GameLibrary';
import type { Notices } from '../services/Notices';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import type { Shelf } from '../workshop/Shelf';
import { fastestRowOf, scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';
import type { SeedRequest } from './SeedScreen';
import type { ScreenStack } from './ScreenStack';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly records: Records;
  readonly preferences: Pick<Preferences, 'setUpOf'>;
  readonly library: GameLibrary;
  readonly loader: RunLoader;
  readonly starter: RunStarter;
  readonly shelf: Shelf;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly desktop: Pick<DesktopBridge, 'exportText'>;
}

interface Exits {
  readonly watch: (replay: OpenedReplay) => void;
  readonly play: (run: OpenedRun) => void;
  readonly typeSeed: (request: SeedRequest) => void;
  readonly mainMenu: () => void;
}

export class HighScoresScreen implements Screen {
  readonly name = 'high-scores';
  private game: GameDefinition;
  private mode: Mode;
  /** Counts turns of the pager, and wraps around the tables that the mode has. */
  private turns = 0;
  private assisted = false;
  private wantsTwo = false;

  constructor(
    private readonly deps: Dependencies,
    { game, mode }: GameAndMode,
    private readonly exits: Exits,
  ) {
    this.game = game;
    this.mode = modeById(game, mode);
  }

  private get forTwo(): boolean | null {
    return this.mode.hasTwoSeats === true ? this.wantsTwo : null;
  }

  /** The difficulty last chosen comes first, and the others follow it round. */
  private get tables(): [TableId, ...TableId[]] {
    const { game, mode, assisted } = this;
    const { records, preferences } = this.deps;
    const own = {
      ...tableFor(game.rules.id, mode.id, null, this.forTwo === true ? 2 : 1),
      ...(assisted && { assisted }),
    };
    const tablesAt = (difficulty: Difficulty): [TableId, ...TableId[]] =>
      records.book.tablesOf(atDifficulty(own, difficulty));
    const { difficulty } = preferences.setUpOf(game.rules.id, mode);
    const at = DIFFICULTIES.indexOf(difficulty);
    const others =
      mode.hasDifficulties === true ? [...DIFFICULTIES.slice(at + 1), ...DIFFICULTIES.slice(0, at)] : [];
    return [...tablesAt(difficulty), ...others.flatMap(tablesAt)];
  }

  private get table(): TableId {
    const { tables } = this;
    return tables.at(this.turns % tables.length) ?? tables[0];
  }

  private get tableName(): string {
    const { table, mode } = this;
    const isNormal = mode.hasDifficulties === true && table.difficulty === undefined;
    return `${table.level?.name ?? mode.name}${describeOptions(table)}${isNormal ? ' on Normal' : ''}${table.fastest === true ? ', fastest wins' : ''}${this.assisted ? ' (assisted)' : ''}`;
  }

  open(): void {
    this.deps.audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    this.deps.frame.backdrop.showWall(this.game.look);
    this.deps.frame.screen.show(() => this.compose());
    void this.deps.shelf.load().then(() => this.deps.frame.screen.refresh());
  }

  back(): void {
    this.exits.mainMenu();
  }

  private browse(game: GameDefinition, mode?: string, turns = 0): void {
    this.game = game;
    this.mode = modeById(game, mode);
    this.turns = turns;
    this.deps.frame.backdrop.showWall(game.look);
    this.deps.frame.screen.refresh();
  }

  private compose(): Scene {
    const { records, library, hints } = this.deps;
    const { game, mode } = this;
    const entries = records.book.entriesOf(this.table);
    const isFastest = this.table.fastest === true;
    const shelved = this.forTwo === true ? undefined : this.deps.shelf.findByTable(this.table);
    const tableActions: Action[] = [
      ...(shelved === undefined ? [] : [['Play Level', () => void this.play(shelved.id)] as const]),
      ['Export CSV', () => void this.exportTable()],
      ['Clear Table', () => this.askToClear()],
    ];

    return highScoresScene({
      games: library.games.map(labelOf),
      game: labelOf(game),
      modes: game.rules.modes,
      mode,
      tableName: this.tables.length > 1 ? this.tableName : null,
      rows: entries.map((entry) => ({
        ...(isFastest ? fastestRowOf : scoreRowOf)(game, entry, () =>
          this.openReplay(entry, this.exits.watch),
        ),
        details: [
          game.levelLabel === undefined ? (entry.reached ?? '') : `${game.levelLabel} ${entry.level}`,
          isFastest
            ? game.rules.formatScore(entry.score)
            : entry.ticks === undefined
              ? ''
              : formatTicks(entry.ticks),
          entry.date,
        ],
        onDelete: () => this.askToDelete(entry),
      })),
      hints: hints.forMenu('Select', 'Back'),
      actions: [
        ['Main Menu', () => this.back()],
        ...(entries.length > 0 ? tableActions : []),
        ...this.raceActions(entries[0]),
      ],
      onChooseGame: (id) => this.browse(gameById(library.games, id)),
      onChooseMode: (id) => this.browse(game, id),
      assisted: this.assisted,
      onToggleAssisted: () => {
        this.assisted = !this.assisted;
        this.browse(game, mode.id);
      },
      forTwo: this.forTwo,
      onToggleForTwo: () => {
        this.wantsTwo = !this.wantsTwo;
        this.browse(game, mode.id);
      },
      onTurnTable: (step) => this.browse(game, mode.id, this.turns + step),
    });
  }

  private raceActions(best: ScoreEntry | undefined): Action[] {
    const { game, mode, table, tableName: title, exits } = this;
    if (this.forTwo === true) return [];
    const options = {
      ...this.deps.preferences.setUpOf(game.rules.id, mode),
      difficulty: table.difficulty ?? 'normal',
      seats: 1,
    } as const;
    const play = (seed: number): void =>
      this.deps.starter.start(
        { game, choice: { mode: mode.id, level: null, ranked: true, options, seed } },
        exits.play,
      );
    const hasGhost = best?.replay !== undefined && game.rules.whereaboutsOf !== undefined;
    return [
      ...(hasGhost
        ? [['Race Best', () => this.openReplay(best, (opened) => this.race(opened))] as const]
        : []),
      ...(table.level === null
        ? [['Type a Seed', () => exits.typeSeed({ game, title, seed: null, play })] as const]
        : []),
    ];
  }

  private openReplay(entry: ScoreEntry, use: (opened: OpenedReplay) => void): void {
    const { screens, loader } = this.deps;
    void screens.unlessLeft(loader.openScore(entry), (opened) => opened && use(opened));
  }

  private race(opened: OpenedReplay): void {
    const { game, player } = opened;
    if (Ghost.canRace(game.rules, player.replay))
      this.deps.starter.race(game, player.replay, this.exits.play);
    else this.exits.watch(opened);
  }

  private async play(id: string): Promise<void> {
    const { shelf, starter, screens, notices } = this.deps;
    const { game } = this;
    await notices.attempt(() =>
      screens.unlessLeft(shelf.open(id), ({ reader, level }) =>
        starter.start({ game, choice: { mode: reader.mode, level, ranked: true } }, this.exits.play),
      ),
    );
  }

  private async exportTable(): Promise<void> {
    const { desktop, records, notices } = this.deps;
    // The CSV library is kept out of the launch.
    const { scoresToCsv } = await import('../../model/records/scoresToCsv');
    const suggestedName = `${this.game.rules.title} - ${this.tableName}.csv`;
    const text = scoresToCsv(records.book.entriesOf(this.table), this.table);
    if (await desktop.exportText({ suggestedName, text })) {
      notices.post({ subject: 'export', tone: 'news', text: 'The table has been exported.' });
    }
  }

  private askToClear(): void {
    const { game, table, tableName } = this;
    const text = `Every score in ${game.rules.title}, ${tableName}, will be gone for good.`;
    this.askToRemove('Clear this table?', text, 'Clear', (book) => book.clear(table));
  }

  private askToDelete({ id, name, score }: ScoreEntry): void {
    const { game, table } = this;
    const text = `${name}'s ${game.rules.formatScore(score)} will be gone for good, and so will its replay.`;
    this.askToRemove('Delete this score?', text, 'Delete', (book) => book.remove(table, id));
  }

  private askToRemove(title: string, text: string, answer: string, remove: (book: ScoreBook) => void): void {
    const { records, dialogs } = this.deps;
    const { game, mode, tables } = this;
    const confirm = (): void => {
      records.changeScores(remove);
      // A level's table goes with its last score.
      this.browse(game, mode.id, this.tables.length === tables.length ? this.turns : 0);
    };
    dialogs.ask({
      title,
      text,
      accent: game.look.accent,
      actions: [
        ['Cancel', () => {}],
        [answer, confirm],
      ],
    });
  }
}
