import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { MONSTER_CODES, NIGHT_CODE, TARGET_CODES } from '../../../model/ninja/stealth/tuning';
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
  ...Object.fromEntries(MONSTER_CODES.map((code) => [code, PALETTE.red])),
  ...Object.fromEntries(TARGET_CODES.map((code) => [code, PALETTE.gold])),
  [NIGHT_CODE.rival]: PALETTE.teal,
  [NIGHT_CODE.duellist]: PALETTE.teal,
  [CODE.player]: PALETTE.pink,
  [CODE.wallMovingAcross]: PALETTE.tan,
  [CODE.wallMovingDown]: PALETTE.tan,
  [CODE.monsterSpawn]: PALETTE.crimson,
  [CODE.targetSpawn]: PALETTE.orange,
  [CODE.smokeBomb]: PALETTE.purple,
};

const baked = keptUntilReset(() => ({
  walls: new WeakMap<ReadOnly<Grid>, ImageBitmap>(),
  all: new WeakMap<ReadOnly<Grid>, ImageBitmap>(),
}));

/** A whole map at a pixel a cell. */
export function overviewOf(grid: ReadOnly<Grid>, shown: 'walls' | 'all'): ImageBitmap {
  const colours = shown === 'all' ? WALLS_AND_CAST : WALLS;
  const picture =
    baked()[shown].get(grid) ??
    bakePixels(grid, (x, y) => colours[grid.codes[y * grid.width + x] ?? 0] ?? FLOOR);
  baked()[shown].set(grid, picture);
  return picture;
}
