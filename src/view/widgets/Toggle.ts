import type { Rect } from '../../model/core/geometry';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset, rect } from './rects';
import { paintSettingRow } from './settingRow';
import type { Direction, Widget, WidgetElement, WidgetState } from './Widget';

interface ToggleOptions {
  readonly label: string;
  readonly note: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export class Toggle implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: ToggleOptions,
  ) {
    const { label, note, on, onChange } = options;
    this.element = {
      key: label,
      tag: 'input',
      attributes: { type: 'checkbox', 'aria-label': label, 'aria-description': note },
      update: (box: HTMLInputElement) => {
        box.checked = on;
        box.onchange = () => onChange(box.checked);
      },
    };
  }

  nudge(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    this.options.onChange(direction === 'right');
    return true;
  }

  paint(painter: Painter, state: WidgetState): void {
    const { label, note, on } = this.options;
    const { x, y, width, height } = this.area;
    paintSettingRow(painter, this.area, label, on ? 'On' : 'Off', state);
    painter.line(note, rect(x + 200, y, width - 330, height), { size: 14, colour: INKS.quiet });

    const track = rect(x + width - 116, y + height / 2 - 10, 44, 20);
    painter.upright(track, (upright) => {
      upright.plate(track, on ? state.accent : SURFACES.night, on ? state.accent : EDGE);
      upright.plate(
        inset(rect(track.x + (on ? 24 : 0), track.y, 20, 20), 3),
        on ? SURFACES.night : INKS.quiet,
      );
    });
  }
}
