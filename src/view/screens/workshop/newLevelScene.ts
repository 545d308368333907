import type { Rect } from '../../../model/core/geometry';
import type { Marquee } from '../../GameLook';
import { Button, paintButton } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Panel } from '../../widgets/Panel';
import { column, inset, narrowed, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { CONTENT, footer, heading, modeTabs, pager, type Action } from '../parts';
import { paintLevelPicture } from './levelPicture';

const COLUMNS = 4;
export const STARTERS_ON_A_PAGE = 2 * COLUMNS;

const PANEL = strip(CONTENT, 100, 362);

interface StarterCard {
  readonly name: string;
  readonly picture: ImageBitmap | null;
  readonly onPress: () => void;
}

interface NewLevelSheet {
  readonly kinds: readonly { readonly id: string; readonly name: string }[];
  /** Of the chosen kind's game. */
  readonly look: Marquee;
  /** This page's. */
  readonly starters: readonly StarterCard[];
  readonly page: number;
  readonly pages: number;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseKind: (id: string) => void;
  readonly onTurnPage: (step: -1 | 1) => void;
}

export function newLevelScene(sheet: NewLevelSheet): Scene {
  const { kinds, look, starters, page, pages } = sheet;
  const inner = inset(PANEL, 14);
  const cellAt = (index: number): Rect =>
    column(strip(inner, Math.floor(index / COLUMNS) * 153, 143), index % COLUMNS, COLUMNS, 12);
  const foot = narrowed(strip(inner, inner.height - 26, 28), 260);
  return {
    accent: look.accent,
    focus: 'starter 0',
    widgets: [
      heading('New Level', look.accent),
      ...modeTabs(narrowed(strip(CONTENT, 62, 30), kinds.length * 150), kinds, look, sheet.onChooseKind),
      new Panel(PANEL),
      ...starters.map((starter, index) => card(cellAt(index), starter, index, look)),
      ...(pages > 1 ? pager(foot, 'page', `Page ${page + 1} of ${pages}`, sheet.onTurnPage) : []),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function card(area: Rect, { name, picture, onPress }: StarterCard, index: number, look: Marquee): Widget {
  const frame = strip(inset(area, 4), 0, ((area.width - 8) * 9) / 16);
  return new Button(area, name, onPress, {
    key: `starter ${index}`,
    paint: (painter, state) => {
      paintButton(painter, area, '', state, {});
      paintLevelPicture(painter, frame, picture, look);
      painter.line(name, inset(strip(area, area.height - 28, 24), 6, 0), { size: 16, align: 'center' });
    },
  });
}
