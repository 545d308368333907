import type { Mode } from '../../model/core/GameRules';
import { Button } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Panel } from '../widgets/Panel';
import { inset, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, gameTabs, heading, modeTabs, pager, type Action, type GameLabel } from './parts';

const PANEL = strip(CONTENT, 104, 356);

export interface HighScores {
  readonly games: readonly GameLabel[];
  readonly game: GameLabel;
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  /** The table on show, if the mode has more than one. */
  readonly tableName: string | null;
  /** The separate table, for runs that used rewind, take-over or an assist. */
  readonly assisted: boolean;
  /** Whether the table for two is on show; null if the mode has none. */
  readonly forTwo: boolean | null;
  readonly rows: readonly ScoreRow[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
  readonly onChooseMode: (id: string) => void;
  readonly onToggleAssisted: () => void;
  readonly onToggleForTwo: () => void;
  readonly onTurnTable: (step: -1 | 1) => void;
}

export function highScoresScene(scores: HighScores): Scene {
  const { game, modes, mode, tableName, assisted, rows } = scores;
  const inner = inset(PANEL, 14);
  const controls = strip(inner, 0, 28);
  const tabs = { ...controls, width: Math.min(modes.length * 116, 348) };
  const tables = { ...controls, x: inner.x + 358, width: 252 };
  const toggle = { ...controls, x: inner.x + inner.width - 108, width: 108 };
  const seats = { ...controls, x: toggle.x - 130, width: 124 };
  const label = `${game.title}, ${tableName ?? mode.name}`;

  return {
    accent: game.look.accent,
    focus: game.title,
    widgets: [
      heading(assisted ? 'High Scores: Assisted' : 'High Scores', game.look.accent),
      ...gameTabs(scores.games, game, scores.onChooseGame),
      new Panel(PANEL),
      ...modeTabs(tabs, modes, mode, scores.onChooseMode),
      ...(tableName === null
        ? []
        : pager(
            tables,
            mode.hasDifficulties === true ? 'difficulty' : 'level',
            tableName,
            scores.onTurnTable,
          )),
      ...(scores.forTwo === null
        ? []
        : [
            new Button(seats, 'Two Players', scores.onToggleForTwo, { selected: scores.forTwo, textSize: 9 }),
          ]),
      new Button(toggle, 'Assisted', scores.onToggleAssisted, { selected: assisted, textSize: 9 }),
      ...new ScoreTable(strip(inner, 40, 290), { label, rows, places: 10, watch: 'word' }).withButtons(),
      ...footer(scores.actions, scores.hints),
    ],
  };
}
