import { PALETTE } from './palette';
import { TINY_FONT } from './PixelFont';

/** Names a thing in one of How to Play's pictures. */
export function drawCaption(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  TINY_FONT.draw(context, text, x, y, { colour: PALETTE.gold, align: 'centre', outline: PALETTE.ink });
}
