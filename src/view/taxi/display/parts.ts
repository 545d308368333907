// What the pieces of the display have in common.
import type { Rect } from '../../../model/core/geometry';
import type { Priority } from '../../../model/taxi/kinds';
import { PALETTE } from '../../core/palette';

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
