import { clamp } from '../../../model/core/geometry';
import type { Season } from '../../../model/ninja/map/settings';
import { bakePixels, withOutline } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PictureCache } from '../../core/PictureCache';
import { SEASON_LOOKS, type Leaves } from './seasons';

const TREE_VARIANTS = 6;
/** It covers the four cells that it stands on, and very little of the lanes beside them. */
const CROWN = { width: 34, height: 32 };
/** From the middle of the crown, back to front. */
const BOUGHS = [
  [-7, -8],
  [7, -8],
  [-10, 0],
  [10, 0],
  [-9, 8],
  [9, 8],
  [0, 8],
  [-1, -2],
] as const;

const trees = new PictureCache();
const hedges = new PictureCache();

/** The crown of a tree, seen from above. `chance` picks its kind and its shape. */
export function treePicture(season: Season, chance: number): ImageBitmap {
  const variant = Math.floor(chance * TREE_VARIANTS);
  const kinds = SEASON_LOOKS[season].trees;
  const leaves = kinds[variant % kinds.length] ?? kinds[0];
  return trees.get(`${season} ${variant}`, () => withOutline(bakeCrown(leaves, variant), leaves[0]));
}

export function* treePictures(season: Season): Generator<ImageBitmap> {
  for (let variant = 0; variant < TREE_VARIANTS; variant++)
    yield treePicture(season, (variant + 0.5) / TREE_VARIANTS);
}

function bakeCrown(leaves: Leaves, seed: number): ImageBitmap {
  const boughs = BOUGHS.map(([x, y], index) => ({
    x: CROWN.width / 2 + x + (scatter(index, 1, seed) - 0.5) * 2,
    y: CROWN.height / 2 + y + (scatter(index, 2, seed) - 0.5) * 2,
    radius: index === BOUGHS.length - 1 ? 9 : 6.5 + scatter(index, 3, seed),
  }));
  return bakePixels(CROWN, (x, y) => {
    const ruffle = scatter((x + (y >> 1)) >> 1, y >> 1, seed) - 0.5;
    const bough = boughs.findLast((one) => Math.hypot(x - one.x, y - one.y) < one.radius + ruffle * 2);
    if (bough === undefined) return undefined;
    const onBough = ((x - bough.x) * 0.45 + (y - bough.y)) / bough.radius;
    const onTree = (x * 0.3 + y) / CROWN.height;
    return leaves[Math.min(4, Math.max(1, Math.round(3.5 - onBough * 1.2 - onTree * 1.2 + ruffle * 1.3)))];
  });
}

/** A clipped hedge, which repeats from cell to cell. Its south side is `sideRows` deep. */
export function hedgePicture(season: Season, side: number, sideRows: number): ImageBitmap {
  return hedges.get(`${season} ${side} ${sideRows}`, () => bakeHedge(season, side, sideRows));
}

function bakeHedge(season: Season, side: number, sideRows: number): ImageBitmap {
  const { hedge, drift } = SEASON_LOOKS[season];
  return bakePixels({ width: side, height: side }, (x, y) => {
    const row = y >> 2;
    const along = (x + row * 2 + (row >> 1)) % side;
    const clump = scatter(along >> 2, row, 7);
    const light = 3.5 - ((along & 3) * 0.3 + (y & 3) * 0.62) + (clump - 0.5) * 1.4;
    if (y >= side - sideRows) return hedge[light > 2.6 ? 2 : Number(light > 1.5 && y < side - 2)];
    if (season === 'spring' && scatter(x, y, 11) < 0.035) return drift[0];
    return hedge[clamp(Math.round(light), 1, 4)];
  });
}
