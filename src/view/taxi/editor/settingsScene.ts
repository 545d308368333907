import type { Forecast } from '../../../model/taxi/editor/forecast';
import type { NumberSetting, SettingsForm, TextSetting } from '../../../model/taxi/editor/SettingsForm';
import { FRAMES_PER_SECOND } from '../../../model/taxi/tuning';
import { formScene, type NumberRow, type TextRow } from '../../screens/workshop/formScene';
import type { Hint } from '../../widgets/KeyHints';
import type { Scene } from '../../widgets/WidgetLayer';
import { moneyText } from '../display/parts';
import { taxiMarquee } from '../marquee';

export interface SettingsSheet {
  readonly values: SettingsForm['values'];
  readonly forecast: Forecast;
  readonly hints: readonly Hint[];
  readonly report: Pick<SettingsForm, 'set' | 'write' | 'nextScenery'>;
  readonly done: () => void;
}

export function settingsScene({ values, forecast, hints, report, done }: SettingsSheet): Scene {
  const { cents, win } = forecast;
  const number = (key: NumberSetting, label: string, note: string, steps: readonly number[]): NumberRow => ({
    label,
    note,
    steps,
    value: values[key],
    onChange: (value) => report.set(key, value),
  });
  const text = (key: TextSetting, label: string): TextRow => ({
    label,
    value: values[key],
    onEdit: (typed) => report.write(key, typed),
  });
  const spare = win === null ? '' : `; a win has ${Math.floor(values.time - win.frame / FRAMES_PER_SECOND)}`;
  return formScene({
    title: 'Route Settings',
    accent: taxiMarquee.accent,
    fields: [
      number('target', 'Target', `the fares come to ${moneyText(cents)}`, [10, 100]),
      number('time', 'Time', 'seconds', [1, 10, 60]),
      number('gold', 'Gold', `seconds left${spare}`, [1, 10]),
      number('silver', 'Silver', 'seconds left', [1, 10]),
      number('traffic', 'Traffic', 'per cent of the usual', [10, 50]),
      {
        label: 'Scenery',
        note: 'a tour passes them all',
        choice: values.scenery,
        onNext: () => report.nextScenery(),
      },
    ],
    texts: [text('name', 'Name'), text('author', 'Author')],
    hints,
    done,
  });
}
