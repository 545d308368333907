import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { CODE } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { CELL_PX, cellsUnder } from '../layout';
import { codeAt } from './codeAt';
import { LANTERN_CODE } from './decorations';
import { SEASON_LOOKS, type Scenery } from './seasons';

const LANTERN_REACH_PX = 40;
const WINDOW_REACH_PX = 22;

/** Dims what has been painted to the season's light, but for pools of warmth at lanterns and windows. */
export function paintEvening(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  { season, sight }: Scenery,
  area: Rect,
): void {
  const isNight = sight === 'lines';
  // By night a bright pool would pass for a tracker's light.
  const warmth = isNight ? 0.45 : 1;
  const lamps = cellsUnder(inset(area, -LANTERN_REACH_PX)).flatMap(({ x, y }) => {
    const code = codeAt(grid, x, y);
    if (code === LANTERN_CODE)
      return [{ x: x * CELL_PX + 6, y: y * CELL_PX + 7, reach: LANTERN_REACH_PX, strength: 0.75 }];
    const isHouseFront = code === CODE.house && codeAt(grid, x, y + 1) !== CODE.house;
    return isHouseFront
      ? [{ x: x * CELL_PX + 8, y: y * CELL_PX + 19, reach: WINDOW_REACH_PX, strength: 0.4 }]
      : [];
  });
  const light = bake(area, (lighting) => {
    lighting.fillStyle = SEASON_LOOKS[season][isNight ? 'moonlight' : 'light'];
    lighting.fillRect(0, 0, area.width, area.height);
    for (const { x, y, reach } of lamps)
      drawGlow(lighting, PALETTE.orange, x - area.x, y - area.y, reach, warmth);
  });
  context.globalCompositeOperation = 'multiply';
  context.drawImage(light, area.x, area.y);
  context.globalCompositeOperation = 'source-over';
  for (const { x, y, reach, strength } of lamps)
    drawGlow(context, PALETTE.orange, x, y, reach * 0.8, strength * 0.5 * warmth);
}
