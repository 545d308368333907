import type { Mode } from '../../model/core/GameRules';
import type { TableId } from '../../model/records/ScoreBook';
import type { ScoreEntry } from '../../model/records/Scores';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import { highScoresScene } from '../../view/screens/highScoresScene';
import type { Action } from '../../view/screens/parts';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf, gameById, modeById, type GameDefinition } from '../GameDefinition';
import type { Shell } from '../Shell';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';

interface Exits {
  watch(entry: ScoreEntry): void;
  mainMenu(): void;
}

export class HighScoresScreen implements Screen {
  readonly name = 'high-scores';
  private mode: Mode;
  /** Counts turns of the pager, and wraps around the tables that the mode has. */
  private turns = 0;
  private assisted = false;

  constructor(
    private readonly shell: Shell,
    private game: GameDefinition,
    mode: string,
    private readonly exits: Exits,
  ) {
    this.mode = modeById(game, mode);
  }

  private get tables(): [TableId, ...TableId[]] {
    const { game, mode, assisted } = this;
    return this.shell.records.book.tablesOf({
      game: game.rules.id,
      mode: mode.id,
      level: null,
      ...(assisted && { assisted }),
    });
  }

  private get table(): TableId {
    const { tables } = this;
    return tables.at(this.turns % tables.length) ?? tables[0];
  }

  private get tableName(): string {
    return (this.table.level?.name ?? this.mode.name) + (this.assisted ? ' (assisted)' : '');
  }

  open(): void {
    this.shell.audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    this.shell.frame.backdrop.showWall(this.game.look);
    this.shell.frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.mainMenu();
  }

  private browse(game: GameDefinition, mode?: string, turns = 0): void {
    this.game = game;
    this.mode = modeById(game, mode);
    this.turns = turns;
    this.shell.frame.backdrop.showWall(game.look);
    this.shell.frame.screen.refresh();
  }

  private compose(): Scene {
    const { shell, game, mode } = this;
    const entries = shell.records.book.entriesOf(this.table);
    const tableActions: Action[] = [
      ['Export CSV', () => void this.exportTable()],
      ['Clear Table', () => this.askToClear()],
    ];

    return highScoresScene({
      games: shell.library.games.map(cabinetOf),
      game: cabinetOf(game),
      modes: game.rules.modes,
      mode,
      tableName: this.tables.length > 1 ? this.tableName : null,
      rows: entries.map((entry) => ({
        ...scoreRowOf(game, entry, () => this.exits.watch(entry)),
        details:
          game.levelLabel === undefined ? [entry.date] : [`${game.levelLabel} ${entry.level}`, entry.date],
      })),
      hints: shell.hints.forMenu('Select', 'Back'),
      actions: [['Main Menu', () => this.back()], ...(entries.length > 0 ? tableActions : [])],
      onChooseGame: (id) => this.browse(gameById(shell.library.games, id)),
      onChooseMode: (id) => this.browse(game, id),
      assisted: this.assisted,
      onToggleAssisted: () => {
        this.assisted = !this.assisted;
        this.browse(game, mode.id);
      },
      onTurnTable: (step) => this.browse(game, mode.id, this.turns + step),
    });
  }

  private async exportTable(): Promise<void> {
    const { desktop, records, notices } = this.shell;
    // The CSV library is kept out of the launch.
    const { scoresToCsv } = await import('../../model/records/scoresToCsv');
    const suggestedName = `${this.game.rules.title} - ${this.tableName}.csv`;
    if (await desktop.exportText({ suggestedName, text: scoresToCsv(records.book.entriesOf(this.table)) })) {
      notices.post({ subject: 'export', tone: 'news', text: 'The table has been exported.' });
    }
  }

  private askToClear(): void {
    const { shell, game, table } = this;
    const clear = (): void => {
      shell.records.changeScores((book) => book.clear(table));
      this.browse(game, this.mode.id);
    };
    shell.dialogs.ask({
      title: 'Clear this table?',
      text: `Every score in ${game.rules.title}, ${this.tableName}, will be gone for good.`,
      accent: game.look.accent,
      actions: [
        ['Cancel', () => {}],
        ['Clear', clear],
      ],
    });
  }
}
