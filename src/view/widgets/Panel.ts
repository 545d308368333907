import type { Rect } from '../../model/core/geometry';
import { EDGE, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { shifted } from './rects';
import type { Widget } from './Widget';

/** A dark ground that keeps text readable on any backdrop. */
export class Panel implements Widget {
  constructor(
    readonly area: Rect,
    private readonly edge = EDGE,
    private readonly ground: string = SURFACES.panel,
  ) {}

  paint(painter: Painter): void {
    painter.plate(shifted(this.area, 0, 4), '#00000066');
    painter.plate(this.area, this.ground, this.edge);
  }
}
