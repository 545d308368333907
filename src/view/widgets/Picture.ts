import type { Rect, Size } from '../../model/core/geometry';
import { bake } from '../core/canvas';
import type { Painter } from './Painter';
import type { Widget } from './Widget';

/** Pixel art, drawn at its own small size and enlarged without smoothing. */
export class Picture implements Widget {
  constructor(
    readonly area: Rect,
    private readonly size: Size,
    private readonly draw: (context: CanvasRenderingContext2D) => void,
  ) {}

  paint(painter: Painter): void {
    painter.picture(bake(this.size, this.draw), this.area);
  }
}
