import type { Rect } from '../../model/core/geometry';
import { bake, contextOf } from './canvas';

export interface ReadoutDesign<Source, Readings> {
  readonly area: Rect;
  /** All that the readout shows, as plain data. */
  read(source: Source): Readings;
  /** From the readout's own top left. */
  paint(context: CanvasRenderingContext2D, readings: Readings): void;
}

/** A part of a game's display. It is painted again only when one of its readings changes. */
export class Readout<Source, Readings> {
  private readonly picture: HTMLCanvasElement;
  private shown = '';

  constructor(private readonly design: ReadoutDesign<Source, Readings>) {
    this.picture = bake(design.area, () => {});
  }

  draw(context: CanvasRenderingContext2D, source: Source): void {
    const { area } = this.design;
    const readings = this.design.read(source);
    const wanted = JSON.stringify(readings);
    if (wanted !== this.shown) {
      const own = contextOf(this.picture);
      own.clearRect(0, 0, area.width, area.height);
      this.design.paint(own, readings);
      this.shown = wanted;
    }
    context.drawImage(this.picture, area.x, area.y);
  }
}
