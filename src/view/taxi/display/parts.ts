// What the pieces of the display have in common.
import type { Rect, Vector } from '../../../model/core/geometry';
import type { Priority } from '../../../model/taxi/kinds';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { wrapText } from '../../widgets/wrapText';

export const PRIORITY_COLOURS: Readonly<Record<Priority, string>> = {
  1: PALETTE.pink,
  2: PALETTE.gold,
  3: PALETTE.ice,
};

export function moneyText(cents: number): string {
  return (cents / 100).toFixed(2);
}

export function drawPlate(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  edge: string = PALETTE.slate,
): void {
  context.fillStyle = `${PALETTE.ink}f8`;
  context.fillRect(x + 1, y + 1, width - 2, height - 2);
  context.fillStyle = edge;
  for (const top of [y, y + height - 1]) context.fillRect(x + 1, top, width - 2, 1);
  for (const left of [x, x + width - 1]) context.fillRect(left, y + 1, 1, height - 2);
}

const NOTE = { width: 104, paddingPx: 5, lineHeight: 10 };

const wrapped = new Map<string, readonly string[]>();

/** Kept, since wrapping one takes a tenth of a frame's work. */
function linesOf(note: string): readonly string[] {
  const lines =
    wrapped.get(note) ?? wrapText(note, NOTE.width - 2 * NOTE.paddingPx, (part) => FONT.widthOf(part));
  wrapped.set(note, lines);
  return lines;
}

/** A plate of wrapped words, as wide as the lots beside the road, so that it can hide no traffic. `y` is its foot. */
export function drawNote(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Vector,
  colour: string = PALETTE.white,
  edge: string = PALETTE.steel,
): void {
  const { width, paddingPx, lineHeight } = NOTE;
  const lines = linesOf(text);
  const height = lines.length * lineHeight + 2 * paddingPx - 3;
  drawPlate(context, { x, y: y - height, width, height }, edge);
  for (const [row, line] of lines.entries())
    FONT.draw(context, line, x + width / 2, y - height + paddingPx + row * lineHeight, {
      colour,
      align: 'centre',
    });
}
