// The sights of the streets. All lie flat, since nothing in an arena blocks the way.
import { lerp, type Rect, type Vector } from '../../../model/core/geometry';
import { bake, withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { propSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import { drawCrack, drawPaint, drawPatch } from './roadwork';
import { lay } from './surfaces';

const HOP_PX = 9;

export function drawTramway(context: CanvasRenderingContext2D, area: Rect): void {
  const { x, y, width, height } = area;
  fill(context, PALETTE.dusk, x, y - 1, width, height + 2);
  lay(context, 'cobbles', area);
  for (const rail of [y + 7, y + height - 10]) {
    fill(context, PALETTE.dusk, x, rail - 1, width, 5);
    fill(context, PALETTE.steel, x, rail, width, 2);
    drawPaint(context, PALETTE.silver, rect(x, rail, width, 1));
  }
}

/** Painted on the road and half worn away, centred on `x`. */
export function drawWords(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Vector,
  colour: string,
): void {
  const size = { width: FONT.widthOf(text, 2), height: 2 * FONT.height };
  const words = bake(size, (paint) => {
    FONT.draw(paint, text, 0, 0, { scale: 2, colour });
    for (let chip = 0; chip < size.width; chip++)
      paint.clearRect(chip, Math.floor(scatter(chip, x) * size.height), 2, 1);
  });
  withOpacity(context, 0.8, () => context.drawImage(words, Math.round(x - size.width / 2), y));
}

export function drawHopscotch(context: CanvasRenderingContext2D, { x, y }: Vector): void {
  const squares = [0, 1, 2, 2, 3, 4, 4];
  for (const [index, step] of squares.entries()) {
    const side =
      squares.indexOf(step) === squares.lastIndexOf(step) ? 0 : index - squares.indexOf(step) - 0.5;
    const [left, top] = [x + step * (HOP_PX + 1), y + side * (HOP_PX + 1)];
    fill(context, `${index % 2 === 0 ? PALETTE.pink : PALETTE.cyan}60`, left, top, HOP_PX, HOP_PX);
    TINY_FONT.draw(context, String(index + 1), left + 3, top + 2, { colour: PALETTE.silver });
  }
}

export function drawSkid(context: CanvasRenderingContext2D, from: Vector, to: Vector): void {
  for (let x = from.x; x < to.x; x++) {
    const y = Math.round(lerp(from.y, to.y, ((x - from.x) / (to.x - from.x)) ** 3));
    const shade = scatter(x >> 1) < 0.75 ? '#0b0a1a60' : '#0b0a1a30';
    for (const track of [0, 12]) fill(context, shade, x + track, y + track / 2, 1, 4);
  }
}

/** A shell hole, with embers still alive in it. */
export function drawCrater(context: CanvasRenderingContext2D, hole: Vector): void {
  const { x, y } = hole;
  drawPatch(context, 'grime', hole);
  for (let crack = 0; crack < 9; crack++) drawCrack(context, { x: x + crack, y }, crack * 0.7, 48);
  fillOval(context, PALETTE.steel, { x, y: y + 1 }, 23, 12);
  fillOval(context, PALETTE.night, hole, 22, 11);
  fillOval(context, PALETTE.umber, { x: x + 1, y: y + 3 }, 18, 8);
  fillOval(context, PALETTE.maroon, { x: x + 1, y: y + 4 }, 12, 5);
  for (let ember = 0; ember < 22; ember++) {
    const colour = ember % 3 === 0 ? PALETTE.orange : PALETTE.crimson;
    fill(context, colour, x - 10 + ember, y + 1 + Math.floor(scatter(ember, x) * 7), 2, 1);
  }
  for (let stone = 0; stone < 7; stone++)
    propSheet.draw(context, 'rubble', x + 24 * Math.cos(stone), y + 12 * Math.sin(stone), { frame: stone });
}

/** A burst drum of oil. It is dull, so that nobody takes it for a spitter's acid. */
export function drawSpill(context: CanvasRenderingContext2D, { x, y }: Vector): void {
  drawPatch(context, 'oil', { x, y });
  propSheet.draw(context, 'drum', x - 20, y - 5);
}

/** Police tape that has come down. */
export function drawTape(context: CanvasRenderingContext2D, from: Vector, to: Vector): void {
  for (let x = from.x; x < to.x; x++) {
    const y = Math.round(lerp(from.y, to.y, (x - from.x) / (to.x - from.x)) + 3 * Math.sin(x / 9));
    fill(context, '#1a183370', x, y + 3, 1, 1);
    fill(context, x % 9 < 3 ? PALETTE.night : '#d9ab48', x, y, 1, 3);
  }
}
