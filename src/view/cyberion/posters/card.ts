import { AdventurePictures } from '../AdventurePictures';
import { drawHeroAt, scenePicture } from './scenes';

export function drawCard(context: CanvasRenderingContext2D): void {
  context.drawImage(scenePicture(4, 'dusk'), -124, -62);
  context.drawImage(AdventurePictures.builtIn.building('lighthouse'), 33, 3);
  drawHeroAt(context, { x: 14, y: 46 });
}
