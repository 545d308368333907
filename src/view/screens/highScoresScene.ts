import type { Mode } from '../../model/core/GameRules';
import type { Hint } from '../widgets/KeyHints';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, gameTabs, heading, modeTabs, pager, type Action, type Cabinet } from './parts';

const PANEL = narrowed(strip(CONTENT, 104, 356), 720);

export interface HighScores {
  readonly games: readonly Cabinet[];
  readonly game: Cabinet;
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  /** The table on show, if the mode has more than one. */
  readonly tableName: string | null;
  readonly rows: readonly ScoreRow[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
  readonly onChooseMode: (id: string) => void;
  readonly onTurnTable: (step: -1 | 1) => void;
}

export function highScoresScene(scores: HighScores): Scene {
  const { game, modes, mode, tableName, rows } = scores;
  const inner = inset(PANEL, 14);
  const controls = strip(inner, 0, 28);
  const tabs = { ...controls, width: modes.length * 116 };
  const tables = { ...controls, x: inner.x + inner.width - 320, width: 320 };

  return {
    accent: game.look.accent,
    focus: game.title,
    widgets: [
      heading('High Scores', game.look.accent),
      ...gameTabs(scores.games, game, scores.onChooseGame),
      new Panel(PANEL),
      ...modeTabs(
        tableName === null ? narrowed(controls, tabs.width) : tabs,
        modes,
        mode,
        scores.onChooseMode,
      ),
      ...(tableName === null ? [] : pager(tables, 'level', tableName, scores.onTurnTable)),
      new ScoreTable(strip(inner, 40, 290), {
        label: `${game.title}, ${tableName ?? mode.name}`,
        rows,
        places: 10,
      }),
      ...footer(scores.actions, scores.hints),
    ],
  };
}
