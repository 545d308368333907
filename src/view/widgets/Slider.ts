import { clamp, type Rect } from '../../model/core/geometry';
import { SURFACES } from '../theme';
import type { Painter } from './Painter';
import { column, inset, rect } from './rects';
import { paintSettingRow } from './settingRow';
import type { Direction, Widget, WidgetElement, WidgetState } from './Widget';

const STEP_PERCENT = 5;

interface SliderOptions {
  readonly label: string;
  readonly percent: number;
  /** The lowest that it goes. */
  readonly least: number;
  /** The highest, if not 100. */
  readonly most?: number;
  readonly onChange: (percent: number) => void;
}

export class Slider implements Widget {
  /** The track alone, so that a click lands on the value that is drawn there. */
  readonly area: Rect;
  readonly element: WidgetElement;

  constructor(
    readonly extent: Rect,
    private readonly options: SliderOptions,
  ) {
    const { label, percent, least, most = 100, onChange } = options;
    this.area = rect(extent.x + 200, extent.y, extent.width - 272, extent.height);
    this.element = {
      key: label,
      tag: 'input',
      attributes: {
        type: 'range',
        min: String(least),
        max: String(most),
        step: String(STEP_PERCENT),
        'aria-label': label,
      },
      update: (range: HTMLInputElement) => {
        range.valueAsNumber = percent;
        range.oninput = () => onChange(range.valueAsNumber);
      },
    };
  }

  nudge(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const change = direction === 'right' ? STEP_PERCENT : -STEP_PERCENT;
    const { percent, least, most = 100, onChange } = this.options;
    onChange(clamp(percent + change, least, most));
    return true;
  }

  paint(painter: Painter, state: WidgetState): void {
    const { label, percent, least, most = 100 } = this.options;
    const notches = (most - least) / STEP_PERCENT;
    paintSettingRow(painter, this.extent, label, `${percent}%`, state);
    const track = inset(this.area, 0, this.area.height / 2 - 9);
    for (let notch = 0; notch < notches; notch++) {
      painter.fill(
        column(track, notch, notches, 4),
        least + notch * STEP_PERCENT < percent ? state.accent : SURFACES.night,
      );
    }
  }
}
