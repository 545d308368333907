import type { Rect } from '../../model/core/geometry';
import { contextOf, newCanvas } from './canvas';
import { keptUntilReset } from './graphicsReset';

export interface ReadoutDesign<Source, Readings> {
  readonly area: Rect;
  /** All that the readout shows, as plain data. */
  read(source: Source): Readings;
  /** From the readout's own top left. */
  paint(context: CanvasRenderingContext2D, readings: Readings): void;
}

/** A part of a game's display. It is painted again only when one of its readings changes. */
export class Readout<Source, Readings> {
  private readonly kept = keptUntilReset(() => ({ picture: newCanvas(this.design.area), shown: '' }));

  constructor(private readonly design: ReadoutDesign<Source, Readings>) {}

  draw(context: CanvasRenderingContext2D, source: Source): void {
    const { area } = this.design;
    const kept = this.kept();
    const readings = this.design.read(source);
    const wanted = JSON.stringify(readings);
    if (wanted !== kept.shown) {
      const own = contextOf(kept.picture);
      own.clearRect(0, 0, area.width, area.height);
      this.design.paint(own, readings);
      kept.shown = wanted;
    }
    context.drawImage(kept.picture, area.x, area.y);
  }
}
