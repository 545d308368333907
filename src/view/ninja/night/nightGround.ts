import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { GROUND, WALKER_CODES } from '../../../model/ninja/stealth/tuning';
import { CODE, OFFSETS } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { CELL_PX } from '../layout';
import { nightSheet, tileSheet } from '../sheets';
import { codeAt } from '../terrain/codeAt';
import { isWall } from '../terrain/walls';

/** On all floor, so that it stands apart from the walls. */
const MOONSHINE = '#b8d0ff1e';

/** These take the place of the decorations that are drawn by day. */
export const BOLD_CODES: readonly number[] = [GROUND.grass, GROUND.stones, GROUND.puddle];

/** A cell's code, but grass where she starts beside grass, and stones where a patrol starts beside stones. */
export function groundAt(grid: ReadOnly<Grid>, { x, y }: Vector): number {
  const code = codeAt(grid, x, y) ?? CODE.stone;
  if (code !== CODE.player && !WALKER_CODES.includes(code)) return code;
  const borrowed = code === CODE.player ? GROUND.grass : GROUND.stones;
  const isBeside = Object.values(OFFSETS).some((way) => codeAt(grid, x + way.x, y + way.y) === borrowed);
  return isBeside ? borrowed : code;
}

/** The ground that bears on play goes on after the dark, so that it is the first thing that the eye finds. */
export function paintNightGround(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  cells: readonly Vector[],
): void {
  for (const { x, y } of cells) {
    const code = groundAt(grid, { x, y });
    const paint = (picture: ImageBitmap, opacity: number): void =>
      withOpacity(context, opacity, () => context.drawImage(picture, x * CELL_PX, y * CELL_PX));
    context.fillStyle = MOONSHINE;
    if (!isWall(code)) context.fillRect(x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX);
    const flip = scatter(x, y, 1) < 0.5;
    if (code === GROUND.grass) paint(nightSheet.picture('grass', { frame: scatter(x, y, 2) * 2, flip }), 1);
    if (code === GROUND.puddle) paint(nightSheet.picture('puddle', { flip }), 0.9);
    if (code === GROUND.sand) paint(tileSheet.picture('rakedSand'), 0.4);
    if (code === GROUND.stones) paint(nightSheet.picture('stone', { flip }), 0.75);
  }
}
