import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { GROUND } from '../../../model/ninja/stealth/tuning';
import { CODE, DECORATION_COUNT, OFFSETS } from '../../../model/ninja/tuning';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { CELL_PX, cellsUnder } from '../layout';
import { BOLD_CODES, paintNightGround } from '../night/nightGround';
import { tileSheet } from '../sheets';
import { codeAt } from './codeAt';
import { DECORATIONS, FIRST_SURFACE_CODE, LANTERN_CODE } from './decorations';
import { paintEvening } from './evening';
import { drawGround } from './ground';
import type { Scenery } from './seasons';
import { paintTrees, paintWoods } from './trees';
import { isWall, WALL_VARIANTS, wallPicture } from './walls';

const SHADOW = `${PALETTE.night}50`;

/** Paints all that never moves in `area`, in the map's pixels, onto a canvas that holds nothing else yet. */
export function paintTerrain(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  scenery: Scenery,
  area: Rect,
): void {
  const { season, sight } = scenery;
  const isOnMap = ({ x, y }: Vector): boolean => codeAt(grid, x, y) !== undefined;
  const cells = cellsUnder(area);
  if (!cells.every(isOnMap)) paintWoods(context, grid, season, area);
  for (const { x, y } of cells.filter(isOnMap)) paintCell(context, grid, scenery, x, y);
  paintTrees(context, grid, season, area);
  paintEvening(context, grid, scenery, area);
  if (sight === 'lines') paintNightGround(context, grid, cells);
}

function paintCell(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  { season, sight }: Scenery,
  x: number,
  y: number,
): void {
  const near = (across: number, down: number): number => codeAt(grid, x + across, y + down) ?? CODE.floor;
  const code = near(0, 0);
  const left = x * CELL_PX;
  const top = y * CELL_PX;
  drawGround(context, season, x, y);

  if (isWall(code)) {
    const variant = Math.floor(scatter(x, y) * WALL_VARIANTS);
    context.drawImage(
      wallPicture(code, (across, down) => near(across, down) === code, season, variant),
      left,
      top,
    );
    return;
  }

  const surface = DECORATIONS[surfaceUnder(near, sight)];
  const isBold = sight === 'lines' && BOLD_CODES.includes(code);
  const decoration = code < FIRST_SURFACE_CODE && !isBold ? DECORATIONS[code] : undefined;
  const flip = code !== LANTERN_CODE && scatter(x, y, 1) < 0.5;
  if (surface !== undefined) context.drawImage(tileSheet.picture(surface), left, top);
  if (decoration !== undefined) context.drawImage(tileSheet.picture(decoration, { flip }), left, top);

  const standsTall = (other: number): boolean => isWall(other) && other !== CODE.moat;
  const shadeTop = standsTall(near(0, -1)) ? 4 : 0;
  context.fillStyle = SHADOW;
  context.fillRect(left, top, CELL_PX, shadeTop);
  if (standsTall(near(-1, 0))) context.fillRect(left, top + shadeTop, 3, CELL_PX - shadeTop);
  else if (shadeTop === 0 && standsTall(near(-1, -1))) context.fillRect(left, top, 3, 4);
}

/** A cell has one code, so a lantern or a character on a paved street borrows the paving around it. */
function surfaceUnder(near: (across: number, down: number) => number, sight: Scenery['sight']): number {
  const isSurface = (code: number): boolean => code >= FIRST_SURFACE_CODE && code < DECORATION_COUNT;
  const code = near(0, 0);
  if (isSurface(code)) return code;
  if (code < CODE.player && code !== LANTERN_CODE) return CODE.floor;
  const around = Object.values(OFFSETS).map(({ x, y }) => near(x, y));
  // By night sand is noisy, so it is never drawn where it is not.
  const surfaces = around.filter(
    (other) => isSurface(other) && !(sight === 'lines' && other === GROUND.sand),
  );
  return surfaces.length > around.filter((other) => other === CODE.floor).length
    ? (surfaces[0] ?? code)
    : CODE.floor;
}
