import type { Rect } from '../../../model/core/geometry';
import { INKS } from '../../theme';
import { Button, paintButton } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { NumberField } from '../../widgets/NumberField';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import { TextField } from '../../widgets/TextField';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { CONTENT, footer, heading } from '../parts';

const TALLEST = 400;
const MARGIN = 10;
const TEXT_PITCH = 36;
const WIDEST_PITCH = 54;

interface Captioned {
  readonly label: string;
  /** Its unit, or what it does. */
  readonly note: string;
}

export interface NumberRow extends Captioned {
  readonly value: number;
  /** A pair of buttons for each, to take it away and to add it. Three at most. */
  readonly steps: readonly number[];
  /** The value may be out of its range, and is for the model to bring within it. */
  readonly onChange: (value: number) => void;
}

export interface ChoiceRow extends Captioned {
  /** A word, or a yes or no. */
  readonly choice: string | boolean;
  readonly onNext: () => void;
}

export interface TextRow {
  readonly label: string;
  readonly value: string;
  readonly onEdit: (text: string) => void;
}

interface Form {
  readonly title: string;
  readonly accent: string;
  /** In two columns. */
  readonly fields: readonly (NumberRow | ChoiceRow)[];
  /** Under them, a line each. */
  readonly texts: readonly TextRow[];
  readonly hints: readonly Hint[];
  readonly done: () => void;
}

/** A level's settings. Each number can be typed, or stepped by its buttons. */
export function formScene({ title, accent, fields, texts, hints, done }: Form): Scene {
  const lines = Math.ceil(fields.length / 2);
  const textsHeight = texts.length * TEXT_PITCH;
  const pitch = Math.min(WIDEST_PITCH, (TALLEST - 2 * MARGIN - textsHeight) / Math.max(1, lines));
  const height = lines * pitch + textsHeight + 2 * MARGIN;
  const panel = strip(CONTENT, 62 + (TALLEST - height) / 2, height);
  const inner = inset(panel, 20, MARGIN);
  const cellAt = (index: number): Rect =>
    column(strip(inner, Math.floor(index / 2) * pitch, 38), index % 2, 2, 28);
  const [first] = fields;
  return {
    accent,
    focus:
      first === undefined
        ? texts[0]?.label
        : 'steps' in first
          ? `${first.label} +${first.steps[0]}`
          : first.label,
    widgets: [
      heading(title, accent),
      new Panel(panel),
      ...fields.flatMap((field, index) => [
        ...caption(cellAt(index), field),
        ...('steps' in field ? stepper(cellAt(index), field, done) : [chooser(cellAt(index), field)]),
      ]),
      ...texts.flatMap((text, index) =>
        textLine(strip(inner, lines * pitch + index * TEXT_PITCH + 4, 30), text, done),
      ),
      ...footer([['Done', done, { primary: true }]], hints),
    ],
  };
}

function caption(cell: Rect, { label, note }: Captioned): Widget[] {
  return [
    new Label({ ...strip(cell, 0, 20), width: 130 }, label, { size: 17 }),
    new Label({ ...strip(cell, 20, 18), width: 156 }, note, { size: 13, colour: INKS.quiet }),
  ];
}

function chooser(cell: Rect, { label, choice, onNext }: ChoiceRow): Widget {
  const area = rect(cell.x + cell.width - 204, cell.y + 4, 140, 30);
  return typeof choice === 'string'
    ? new Button(area, choice, onNext, { name: label, description: choice })
    : new Button(area, choice ? 'Yes' : 'No', onNext, { name: label, selected: choice });
}

function stepper(cell: Rect, { label, value, steps, onChange }: NumberRow, onConfirm: () => void): Widget[] {
  const middle = cell.x + cell.width - 134;
  const button = (change: number): Widget => {
    const text = change > 0 ? `+${change}` : String(change);
    const x = middle + Math.sign(change) * (48 + steps.indexOf(Math.abs(change)) * 35);
    const area = rect(x - 16, cell.y + 4, 32, 30);
    return new Button(area, text, () => onChange(value + change), {
      name: `${label} ${text}`,
      paint(painter, state) {
        paintButton(painter, area, '', state, {});
        painter.line(text, inset(area, 3), { size: 14, align: 'center' });
      },
    });
  };
  return [
    ...steps.toReversed().map((step) => button(-step)),
    new NumberField(rect(middle - 29, cell.y + 4, 58, 30), { label, value, onChange, onConfirm }),
    ...steps.map(button),
  ];
}

function textLine(line: Rect, { label, value, onEdit }: TextRow, onConfirm: () => void): Widget[] {
  return [
    new Label({ ...line, width: 66 }, label, { size: 17 }),
    new TextField(rect(line.x + 70, line.y, line.width - 70, line.height), {
      label,
      value,
      onEdit,
      onConfirm,
      isInForm: true,
      size: 19,
    }),
  ];
}
