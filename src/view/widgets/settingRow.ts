import type { Rect } from '../../model/core/geometry';
import { SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset } from './rects';
import type { WidgetState } from './Widget';

/** The ground, the name and the value that a slider and a toggle share. */
export function paintSettingRow(
  painter: Painter,
  row: Rect,
  label: string,
  value: string,
  state: WidgetState,
): void {
  painter.plate(row, state.focused || state.hovered ? SURFACES.hover : SURFACES.stripe);
  painter.line(label, inset(row, 14, 0), { face: 'arcade', size: 11 });
  painter.line(value, inset(row, 14, 0), { face: 'arcade', size: 11, align: 'right' });
  if (state.focused) painter.focusRing(row);
}
