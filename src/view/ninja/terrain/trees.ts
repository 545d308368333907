import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import type { Season } from '../../../model/ninja/map/settings';
import { CODE } from '../../../model/ninja/tuning';
import { drawCentred } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { CELL_PX, cellsUnder } from '../layout';
import { isAmid } from './codeAt';
import { treePicture } from './foliage';
import { SEASON_LOOKS } from './seasons';

const FALLEN_LEAVES = 34;
const FALL_REACH_PX = 30;
const WOODS_PITCH_PX = 20;

/** A tree grows wherever four cells of hedge meet, and sheds its leaves around it. */
export function paintTrees(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  season: Season,
  area: Rect,
): void {
  const roots = cellsUnder(inset(area, -3 * CELL_PX)).filter(({ x, y }) => isAmid(grid, x, y, CODE.hedge));
  const [leaves] = SEASON_LOOKS[season].trees;
  for (const { x, y } of roots) {
    for (let leaf = 0; leaf < FALLEN_LEAVES; leaf++) {
      const offset = (axis: number): number =>
        Math.round((scatter(x * 2 + axis, y, leaf) * 2 - 1) * FALL_REACH_PX);
      if (Math.hypot(offset(0), offset(1)) > FALL_REACH_PX) continue;
      context.fillStyle = `${leaves[leaf % 2 === 0 ? 3 : 2]}c0`;
      context.fillRect(x * CELL_PX + offset(0), y * CELL_PX + offset(1), 1 + (leaf % 2), 1);
    }
  }
  for (const { x, y } of roots)
    drawCentred(context, treePicture(season, scatter(x, y, 6)), x * CELL_PX, y * CELL_PX - 3);
}

/** Treetops far below, so that a map with no border still has a clear edge. */
export function paintWoods(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  season: Season,
  area: Rect,
): void {
  context.fillStyle = PALETTE.ink;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const { x, y } of cellsUnder(inset(area, -2 * WOODS_PITCH_PX), WOODS_PITCH_PX)) {
    const left = (x + Math.abs(y % 2) / 2 + scatter(x, y, 2) / 3) * WOODS_PITCH_PX;
    const kind = season === 'winter' || scatter(x, y, 5) < 0.4 ? season : 'summer';
    drawCentred(
      context,
      treePicture(kind, scatter(x, y, 6)),
      left,
      (y + scatter(x, y, 4) / 3) * WOODS_PITCH_PX,
    );
  }
  context.fillStyle = `${PALETTE.night}98`;
  context.fillRect(area.x, area.y, area.width, area.height);
  context.fillStyle = `${PALETTE.ink}70`;
  for (const reach of [6, 3, 1]) {
    context.fillRect(-reach, -reach, grid.width * CELL_PX + 2 * reach, grid.height * CELL_PX + 2 * reach);
  }
}
