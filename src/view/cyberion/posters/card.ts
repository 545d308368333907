import { AdventurePictures } from '../AdventurePictures';
import { drawGlassAt, setOf } from './sets';

export function drawCard(context: CanvasRenderingContext2D): void {
  context.drawImage(setOf(4, 'dusk'), -124, -62);
  context.drawImage(AdventurePictures.builtIn.building('lighthouse'), 33, 3);
  drawGlassAt(context, { x: 14, y: 46 });
}
