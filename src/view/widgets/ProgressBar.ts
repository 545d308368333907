import type { Rect } from '../../model/core/geometry';
import { EDGE, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset } from './rects';
import type { Widget, WidgetElement, WidgetState } from './Widget';

export class ProgressBar implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    label: string,
    /** From 0 to 1. */
    private readonly share: number,
  ) {
    this.element = {
      key: `progress ${label}`,
      tag: 'div',
      attributes: {
        role: 'progressbar',
        'aria-label': label,
        'aria-valuenow': String(Math.floor(share * 100)),
      },
    };
  }

  paint(painter: Painter, { accent }: WidgetState): void {
    const filling = inset(this.area, 2);
    painter.plate(this.area, SURFACES.night, EDGE);
    painter.fill({ ...filling, width: filling.width * this.share }, accent);
  }
}
