import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { CODE } from '../../../model/ninja/tuning';
import { bakePixels } from '../../core/canvas';
import { keptUntilReset } from '../../core/graphicsReset';
import { PALETTE } from '../../core/palette';

const FLOOR = '#6b7560';

const WALLS: Readonly<Record<number, string>> = {
  [CODE.hedge]: PALETTE.pine,
  [CODE.stone]: PALETTE.dusk,
  [CODE.house]: PALETTE.navy,
  [CODE.moat]: PALETTE.lagoon,
};

const WALLS_AND_CAST: Readonly<Record<number, string>> = {
  ...WALLS,
  [CODE.player]: PALETTE.pink,
  [CODE.monster]: PALETTE.red,
  [CODE.target]: PALETTE.gold,
  [CODE.wallMovingAcross]: PALETTE.tan,
  [CODE.wallMovingDown]: PALETTE.tan,
  [CODE.monsterSpawn]: PALETTE.crimson,
  [CODE.targetSpawn]: PALETTE.orange,
  [CODE.smokeBomb]: PALETTE.purple,
};

const baked = keptUntilReset(() => ({
  walls: new WeakMap<ReadOnly<Grid>, HTMLCanvasElement>(),
  all: new WeakMap<ReadOnly<Grid>, HTMLCanvasElement>(),
}));

/** A whole map at a pixel a cell. */
export function overviewOf(grid: ReadOnly<Grid>, shown: 'walls' | 'all'): HTMLCanvasElement {
  const colours = shown === 'all' ? WALLS_AND_CAST : WALLS;
  const picture =
    baked()[shown].get(grid) ??
    bakePixels(grid, (x, y) => colours[grid.codes[y * grid.width + x] ?? 0] ?? FLOOR);
  baked()[shown].set(grid, picture);
  return picture;
}
