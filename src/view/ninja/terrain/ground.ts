import type { Season } from '../../../model/ninja/map/settings';
import { bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds, scatter } from '../../core/noise';
import { PictureCache } from '../../core/PictureCache';
import { CELL_PX } from '../layout';
import { SEASON_LOOKS } from './seasons';

/** The ground repeats after this many cells each way. */
const REPEAT_CELLS = 12;
const REPEAT_PX = REPEAT_CELLS * CELL_PX;
const PATCH_PX = 64;

const grounds = new PictureCache();

export function drawGround(context: CanvasRenderingContext2D, season: Season, x: number, y: number): void {
  const left = (x % REPEAT_CELLS) * CELL_PX;
  const strip = stripOf(season, y % REPEAT_CELLS);
  context.drawImage(strip, left, 0, CELL_PX, CELL_PX, x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX);
}

export function* groundPictures(season: Season): Generator<ImageBitmap> {
  for (let row = 0; row < REPEAT_CELLS; row++) yield stripOf(season, row);
}

/** A row of cells at a time, since the whole would take longer than a frame to bake. */
function stripOf(season: Season, row: number): ImageBitmap {
  return grounds.get(`${season} ${row}`, () => bakeStrip(season, row * CELL_PX));
}

function bakeStrip(season: Season, top: number): ImageBitmap {
  const { ground, tuft } = SEASON_LOOKS[season];
  const isRoot = (x: number, y: number): boolean => scatter(x, y, 3) < 0.007;
  return bakePixels({ width: REPEAT_PX, height: CELL_PX }, (x, down) => {
    const y = top + down;
    if (isRoot(x, y) || isRoot(x - 1, y + 1) || isRoot(x + 1, y + 1)) return tuft;
    // The noise repeats only downward, so it is folded across.
    const wear = clouds(Math.min(x, REPEAT_PX - x) / PATCH_PX, y / PATCH_PX, 5, REPEAT_PX / PATCH_PX);
    // A faint chequer lets the player count cells.
    const chequer = ((Math.floor(x / CELL_PX) + Math.floor(y / CELL_PX)) % 2) * 0.14;
    return ditheredStep(ground, (wear - 0.3) * 2 + chequer, x, y);
  });
}
