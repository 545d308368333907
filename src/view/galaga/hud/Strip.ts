import type { Rect } from '../../../model/core/geometry';
import { bake, contextOf } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import type { Moment } from '../Moment';

export interface StripDesign<Readings> {
  readonly area: Rect;
  /** All that the strip shows, as plain data. */
  read(moment: Moment): Readings;
  /** From the strip's own top left. */
  paint(context: CanvasRenderingContext2D, readings: Readings): void;
}

/** A band of figures along an edge of the field. It is painted again only when one of them changes. */
export class Strip<Readings> {
  private readonly picture: HTMLCanvasElement;
  private shown = '';

  constructor(private readonly design: StripDesign<Readings>) {
    this.picture = bake(design.area, () => {});
  }

  draw(moment: Moment): void {
    const { area } = this.design;
    const readings = this.design.read(moment);
    const wanted = JSON.stringify(readings);
    if (wanted !== this.shown) {
      const context = contextOf(this.picture);
      context.clearRect(0, 0, area.width, area.height);
      context.fillStyle = `${PALETTE.ink}c0`;
      context.fillRect(0, 0, area.width, area.height);
      this.design.paint(context, readings);
      this.shown = wanted;
    }
    moment.context.drawImage(this.picture, area.x, area.y);
  }
}
