import { PALETTE } from '../../core/palette';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { FIELD, VIEWPORT } from '../layout';
import type { Divider } from '../Panes';

/** Farther than any two points of the field are apart. */
const FAR_PX = FIELD.width + FIELD.height;

/** Keeps what is drawn next to the second player's pane. */
export function clipToSecondPane(context: CanvasRenderingContext2D, { middle, across }: Divider): void {
  context.beginPath();
  for (const [along, out] of [
    [-FAR_PX, 0],
    [FAR_PX, 0],
    [FAR_PX, FAR_PX],
    [-FAR_PX, FAR_PX],
  ] as const)
    context.lineTo(
      middle.x + along * across.y + out * across.x,
      middle.y - along * across.x + out * across.y,
    );
  context.clip();
}

/** A dark line, edged on each side in the colour of the seat whose pane is there. It is laid in whole pixels. */
export function drawDivider(context: CanvasRenderingContext2D, { middle, across }: Divider): void {
  const isUpright = Math.abs(across.x) >= Math.abs(across.y);
  const [main, cross] = isUpright ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const end = VIEWPORT[main] + (isUpright ? VIEWPORT.height : VIEWPORT.width);
  const [before, after] = across[cross] > 0 ? SEAT_COLOURS : [SEAT_COLOURS[1], SEAT_COLOURS[0]];
  for (const [colour, offset, thickness] of [
    [PALETTE.ink, -3, 6],
    [before, -2, 1],
    [after, 1, 1],
  ] as const) {
    context.fillStyle = colour;
    for (let along = VIEWPORT[main]; along < end; along++) {
      const at = Math.round(middle[cross] - ((along - middle[main]) * across[main]) / across[cross]) + offset;
      if (isUpright) context.fillRect(at, along, thickness, 1);
      else context.fillRect(along, at, 1, thickness);
    }
  }
}
