import type { MapDetails, NumberField, TextField } from '../../../model/ninja/editor/MapDetails';
import { PLAYER } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { formScene } from '../../screens/workshop/formScene';
import type { Hint } from '../../widgets/KeyHints';
import type { Scene } from '../../widgets/WidgetLayer';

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

const TEXTS: readonly (readonly [TextField, label: string])[] = [
  ['name', 'Name'],
  ['author', 'Author'],
  ['hint', 'Hint'],
];

export interface DetailsSheet {
  readonly values: MapDetails['values'];
  readonly hints: readonly Hint[];
  readonly report: Pick<MapDetails, 'set' | 'write' | 'toggleRace' | 'toggleSight' | 'nextSeason'>;
  readonly done: () => void;
}

export function detailsScene({ values, hints, report, done }: DetailsSheet): Scene {
  return formScene({
    title: 'Size and Rules',
    accent: PALETTE.pink,
    fields: [
      ...NUMBERS.map(([field, label, note, steps]) => ({
        label,
        note,
        steps,
        value: values[field],
        onChange: (value: number) => report.set(field, value),
      })),
      {
        label: 'Race',
        note: 'monsters hunt targets too',
        choice: values.race,
        onNext: () => report.toggleRace(),
      },
      {
        label: 'Season',
        note: 'the look and the music',
        choice: values.season,
        onNext: () => report.nextSeason(),
      },
      {
        label: 'Sight lines',
        note: 'night, and stealth',
        choice: values.sight === 'lines',
        onNext: () => report.toggleSight(),
      },
    ],
    texts: TEXTS.map(([field, label]) => ({
      label,
      value: values[field],
      onEdit: (text) => report.write(field, text),
    })),
    hints,
    done,
  });
}
