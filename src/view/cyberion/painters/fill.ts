import type { Rect } from '../../../model/core/geometry';
import { FIELD } from '../../../model/cyberion/tuning';

export type Fillable = Pick<CanvasRenderingContext2D, 'fillStyle' | 'fillRect'>;

export const WHOLE_FIELD: Rect = { x: 0, y: 0, ...FIELD };

export function fill(context: Fillable, { x, y, width, height }: Rect, colour: string | CanvasPattern): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}
