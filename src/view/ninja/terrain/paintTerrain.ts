import type { Rect, Vector } from '../../../model/core/geometry';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import type { Season } from '../../../model/ninja/map/settings';
import { CODE, DECORATION_COUNT, OFFSETS } from '../../../model/ninja/tuning';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { CELL_PX, cellsUnder } from '../layout';
import { tileSheet } from '../sheets';
import { DECORATIONS, FIRST_SURFACE_CODE, LANTERN_CODE } from './decorations';
import { drawGround } from './ground';
import { isWall, tintFoliage, WALL_VARIANTS, wallPicture } from './walls';

const SHADOW = `${PALETTE.night}50`;
const LANTERN_REACH_PX = 26;

/** Paints all that never moves in `area`, in the map's pixels, onto a canvas that holds nothing else yet. */
export function paintTerrain(
  context: CanvasRenderingContext2D,
  grid: Grid,
  season: Season,
  area: Rect,
): void {
  const isOnMap = ({ x, y }: Vector): boolean => codeAt(grid, x, y) !== undefined;
  const cells = cellsUnder(area);
  if (!cells.every(isOnMap)) paintWoods(context, grid, season, area);
  for (const { x, y } of cells.filter(isOnMap)) paintCell(context, grid, season, x, y);

  for (const { x, y } of cellsUnder(inset(area, -LANTERN_REACH_PX))) {
    if (codeAt(grid, x, y) !== LANTERN_CODE) continue;
    drawGlow(context, PALETTE.orange, x * CELL_PX + 6, y * CELL_PX + 7, LANTERN_REACH_PX, 0.42);
  }
}

function codeAt({ width, height, codes }: Grid, x: number, y: number): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? codes[y * width + x] : undefined;
}

function paintCell(
  context: CanvasRenderingContext2D,
  grid: Grid,
  season: Season,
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

  const surface = DECORATIONS[surfaceUnder(near)];
  const decoration = code < FIRST_SURFACE_CODE ? DECORATIONS[code] : undefined;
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
function surfaceUnder(near: (across: number, down: number) => number): number {
  const isSurface = (code: number): boolean => code >= FIRST_SURFACE_CODE && code < DECORATION_COUNT;
  const code = near(0, 0);
  if (isSurface(code)) return code;
  if (code < CODE.player && code !== LANTERN_CODE) return CODE.floor;
  const around = Object.values(OFFSETS).map(({ x, y }) => near(x, y));
  const surfaces = around.filter(isSurface);
  return surfaces.length > around.filter((other) => other === CODE.floor).length
    ? (surfaces[0] ?? code)
    : CODE.floor;
}

/** Treetops far below, so that a map with no border still has a clear edge. */
function paintWoods(context: CanvasRenderingContext2D, grid: Grid, season: Season, area: Rect): void {
  context.fillStyle = PALETTE.ink;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const { x, y } of cellsUnder(inset(area, -CELL_PX * 2), 13)) {
    const left = x * 13 + Math.abs(y % 2) * 6 + scatter(x, y, 2) * 5;
    tileSheet.draw(context, 'treetop', left, y * 13 + scatter(x, y, 4) * 5);
  }
  tintFoliage(context, season);
  context.fillStyle = `${PALETTE.ink}70`;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const reach of [6, 3, 1]) {
    context.fillRect(-reach, -reach, grid.width * CELL_PX + 2 * reach, grid.height * CELL_PX + 2 * reach);
  }
}
