import { INKS, SURFACES } from '../theme';
import { Button } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, heading, pager, type Action, type GameLabel } from './parts';

const PANEL = narrowed(strip(CONTENT, 62, 398), 760);
const BUTTON_WIDTH = 120;

export const SAVES_ON_A_PAGE = 7;

interface SaveRow {
  readonly description: string;
  readonly onContinue: () => void;
  readonly onEnd: () => void;
}

interface SavesSheet {
  readonly game: GameLabel;
  readonly rows: readonly SaveRow[];
  readonly page: number;
  readonly pages: number;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onTurnPage: (step: -1 | 1) => void;
}

export function savesScene({ game, rows, page, pages, actions, hints, onTurnPage }: SavesSheet): Scene {
  const inner = inset(PANEL, 14);
  const foot = narrowed(strip(inner, inner.height - 28, 28), 260);
  return {
    accent: game.look.accent,
    focus: 'continue 0',
    widgets: [
      heading(`${game.title}: Saves`, game.look.accent),
      new Panel(PANEL),
      ...rows.flatMap(({ description, onContinue, onEnd }, index): Widget[] => {
        const row = strip(inner, index * 48, 42);
        const line = inset(row, 12, 5);
        const end = { ...line, x: line.x + line.width - BUTTON_WIDTH, width: BUTTON_WIDTH };
        const options = { description, textSize: 10 };
        return [
          { area: row, paint: (painter) => painter.plate(row, SURFACES.stripe) },
          new Label({ ...line, width: line.width - 2 * (BUTTON_WIDTH + 8) }, description, {
            size: 17,
            colour: INKS.bright,
          }),
          new Button({ ...end, x: end.x - BUTTON_WIDTH - 8 }, 'Continue', onContinue, {
            ...options,
            key: `continue ${index}`,
          }),
          new Button(end, 'End Run', onEnd, { ...options, key: `end ${index}`, aside: true }),
        ];
      }),
      ...(pages > 1 ? pager(foot, 'page', `Page ${page + 1} of ${pages}`, onTurnPage) : []),
      ...footer(actions, hints),
    ],
  };
}
