import type { Rect } from '../../model/core/geometry';
import { INKS } from '../theme';
import { Button } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { column, inset, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, gameTabs, heading, type Action, type GameLabel } from './parts';

const PANEL = strip(CONTENT, 104, 356);
const ROWS_IN_A_COLUMN = 10;

export interface BindingSlot {
  /** Such as "key 2" or "gamepad". */
  readonly name: string;
  /** Null if nothing is bound. */
  readonly label: string | null;
  readonly state: 'plain' | 'listening' | 'conflict';
  readonly onPress: () => void;
}

interface BindingRow {
  readonly action: string;
  readonly slots: readonly BindingSlot[];
}

export interface ControlsSheet {
  readonly games: readonly GameLabel[];
  readonly game: GameLabel;
  readonly rows: readonly BindingRow[];
  readonly message: { readonly text: string; readonly isWarning: boolean };
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
}

export function controlsScene(sheet: ControlsSheet): Scene {
  const { game, rows, message } = sheet;
  const inner = inset(PANEL, 14);
  const columns = Math.ceil(rows.length / ROWS_IN_A_COLUMN);
  const rowsEach = Math.ceil(rows.length / columns);
  const pitch = Math.min(48, 276 / rowsEach);
  const columnAt = (index: number): Rect =>
    columns === 1 ? narrowed(inner, 680) : column(inner, index, columns, 24);

  return {
    accent: game.look.accent,
    focus: game.title,
    widgets: [
      heading('Controls', game.look.accent),
      ...gameTabs(sheet.games, game, sheet.onChooseGame),
      new Panel(PANEL),
      ...Array.from({ length: columns }, (_, index) => captions(strip(columnAt(index), 0, 18))),
      ...rows.flatMap((row, index) =>
        bindingRow(
          strip(columnAt(Math.floor(index / rowsEach)), 24 + (index % rowsEach) * pitch, pitch * 0.8),
          row,
        ),
      ),
      new Label(strip(inner, 306, 24), message.text, {
        size: 16,
        colour: message.isWarning ? INKS.warning : INKS.quiet,
        align: 'center',
        attributes: { role: message.isWarning ? 'alert' : 'status' },
      }),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function slotsOf({ x, y, width, height }: Rect): Rect {
  return rect(x + width * 0.24, y, width * 0.76, height);
}

function captions(row: Rect): Widget {
  const slots = slotsOf(row);
  const style = { size: 14, colour: INKS.quiet, align: 'center' } as const;
  return {
    area: row,
    paint: (painter) => {
      painter.line('Keyboard and mouse', { ...slots, width: slots.width * 0.75 }, style);
      painter.line('Gamepad', column(slots, 3, 4, 6), style);
    },
  };
}

function bindingRow(row: Rect, { action, slots }: BindingRow): Widget[] {
  return [
    new Label({ ...row, width: row.width * 0.23 }, action, { size: 16 }),
    ...slots.map(({ name, label, state, onPress }, index) => {
      const text = { plain: label ?? '-', listening: 'Press', conflict: `! ${label}` }[state];
      return new Button(column(slotsOf(row), index, slots.length, 6), text, onPress, {
        name: `${action}, ${name}`,
        description: state === 'conflict' ? `${label}, also used for something else` : (label ?? 'Not set'),
        primary: state === 'listening',
        ink: state === 'conflict' ? INKS.warning : undefined,
        textSize: 9,
      });
    }),
  ];
}
