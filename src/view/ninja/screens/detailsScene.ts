import type { Rect } from '../../../model/core/geometry';
import type { MapDetails, NumberField } from '../../../model/ninja/editor/MapDetails';
import { PLAYER } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { CONTENT, footer, heading } from '../../screens/parts';
import { INKS } from '../../theme';
import { Button, paintButton } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import { TextField } from '../../widgets/TextField';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';

const PANEL = strip(CONTENT, 62, 400);
const INNER = inset(PANEL, 20, 16);
const ROW_PITCH = 41;

const NUMBERS: readonly (readonly [NumberField, label: string, note: string, steps: readonly number[]])[] = [
  ['width', 'Width', 'cells', [1, 10, 100]],
  ['height', 'Height', 'cells', [1, 10, 100]],
  ['targetTicks', 'Target pace', `ticks a cell; she takes ${PLAYER.ticksPerCell}`, [1, 10]],
  ['monsterTicks', 'Monster pace', 'fewer ticks is faster', [1, 10]],
  ['par', 'Par', 'seconds for three stars', [1, 10]],
  ['smoke', 'Smoke bombs', 'at the start', [1]],
  ['spawnCount', 'Spawn count', 'from each basket or gate', [1, 10]],
  ['spawnEvery', 'Spawn interval', 'seconds', [1, 10]],
  ['spawnAfter', 'Spawn after', 'catches; 0 for at once', [1, 10]],
  ['logs', 'Logs', 'with sight lines, at the start', [1]],
  ['rivalTicks', 'Yoru’s pace', 'when he races her', [1, 10]],
];

export interface DetailsSheet {
  readonly values: MapDetails['values'];
  readonly hints: readonly Hint[];
  readonly report: Pick<MapDetails, 'adjust' | 'write' | 'toggleRace' | 'toggleSight' | 'nextSeason'>;
  readonly done: () => void;
}

export function detailsScene({ values, hints, report, done }: DetailsSheet): Scene {
  const cellAt = (index: number): Rect =>
    column(strip(INNER, Math.floor(index / 2) * ROW_PITCH, 40), index % 2, 2, 28);
  const choiceIn = (cell: Rect): Rect => rect(cell.x + cell.width - 204, cell.y + 5, 140, 30);
  const race = cellAt(NUMBERS.length);
  const season = cellAt(NUMBERS.length + 1);
  const sight = cellAt(NUMBERS.length + 2);
  const textRow = (field: 'name' | 'hint', label: string, top: number): Widget[] => [
    new Label(rect(INNER.x, INNER.y + top, 60, 38), label, { size: 17 }),
    new TextField(rect(INNER.x + 64, INNER.y + top, INNER.width - 64, 38), {
      label,
      value: values[field],
      onEdit: (text) => report.write(field, text),
      onConfirm: done,
    }),
  ];
  return {
    accent: PALETTE.pink,
    focus: 'Width +1',
    widgets: [
      heading('Size and Rules', PALETTE.pink),
      new Panel(PANEL),
      ...NUMBERS.flatMap(([field, label, note, steps], index) => [
        ...caption(cellAt(index), label, note),
        ...stepper(cellAt(index), label, values[field], steps, (change) => report.adjust(field, change)),
      ]),
      ...caption(race, 'Race', 'monsters hunt targets too'),
      new Button(choiceIn(race), values.race ? 'Yes' : 'No', () => report.toggleRace(), {
        name: 'Race',
        selected: values.race,
      }),
      ...caption(season, 'Season', 'the look and the music'),
      new Button(choiceIn(season), values.season, () => report.nextSeason(), {
        name: 'Season',
        description: values.season,
      }),
      ...caption(sight, 'Sight lines', 'night, and stealth'),
      new Button(choiceIn(sight), values.sight === 'lines' ? 'Yes' : 'No', () => report.toggleSight(), {
        name: 'Sight lines',
        selected: values.sight === 'lines',
      }),
      ...textRow('name', 'Name', 292),
      ...textRow('hint', 'Hint', 334),
      ...footer([['Done', done]], hints),
    ],
  };
}

function caption(cell: Rect, label: string, note: string): Widget[] {
  const area = { ...cell, width: 170 };
  return [
    new Label({ ...strip(area, 0, 22), width: 130 }, label, { size: 17 }),
    new Label(strip(area, 22, 18), note, { size: 13, colour: INKS.quiet }),
  ];
}

function stepper(
  cell: Rect,
  label: string,
  value: number,
  steps: readonly number[],
  adjust: (change: number) => void,
): Widget[] {
  const middle = cell.x + cell.width - 134;
  const changes = [...steps.map((step) => -step).reverse(), ...steps];
  return [
    ...changes.map((change) => {
      const text = change > 0 ? `+${change}` : String(change);
      const x = middle + Math.sign(change) * (43 + steps.indexOf(Math.abs(change)) * 37);
      const area = rect(x - 17, cell.y + 5, 34, 30);
      return new Button(area, text, () => adjust(change), {
        name: `${label} ${text}`,
        paint(painter, state) {
          paintButton(painter, area, '', state, {});
          painter.line(text, inset(area, 3), { size: 14, align: 'center' });
        },
      });
    }),
    new Label(rect(middle - 24, cell.y, 48, cell.height), String(value), {
      size: 20,
      align: 'center',
      colour: INKS.gold,
      attributes: { role: 'status' },
    }),
  ];
}
