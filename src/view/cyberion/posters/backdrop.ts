import type { Size } from '../../../model/core/geometry';
import { FIELD } from '../../../model/cyberion/tuning';
import { scenePicture } from './scenes';

export function drawBackdrop(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const picture = scenePicture(2, 'snow', [
    { side: 'west', name: 'pines' },
    { side: 'east', name: 'observatory' },
  ]);
  const scale = Math.max(width / FIELD.width, height / FIELD.height);
  context.drawImage(picture, (width - FIELD.width * scale) / 2, 0, FIELD.width * scale, FIELD.height * scale);
}
