import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { bake } from '../../core/canvas';
import { keptUntilReset } from '../../core/graphicsReset';
import { LEVEL_PICTURE_SIZE } from '../../GameLook';
import { fitInside, rectToWindow } from '../../placement';
import { SURFACES } from '../../theme';
import { rect } from '../../widgets/rects';
import { CELL_PX } from '../layout';
import { paintStill } from '../painters/figures';
import { overviewOf } from '../terrain/overview';
import type { Scenery } from '../terrain/seasons';

/** A larger grid is drawn at a pixel a cell. */
const MOST_TILES = 2500;

const stills = keptUntilReset(() => new WeakMap<ReadOnly<Grid>, ImageBitmap>());

/** A whole grid of cells, standing still. */
export function stillOf(grid: ReadOnly<Grid>, scenery: Scenery): ImageBitmap {
  if (grid.width * grid.height > MOST_TILES) return overviewOf(grid, 'all');
  const pixels = rect(0, 0, grid.width * CELL_PX, grid.height * CELL_PX);
  const still = stills().get(grid) ?? bake(pixels, (context) => paintStill(context, grid, scenery, pixels));
  stills().set(grid, still);
  return still;
}

/** For the Workshop. */
export function mapPicture(grid: ReadOnly<Grid>, scenery: Scenery): ImageBitmap {
  const still = stillOf(grid, scenery);
  const whole = { x: 0, y: 0, ...LEVEL_PICTURE_SIZE };
  const { x, y, width, height } = rectToWindow(
    rect(0, 0, still.width, still.height),
    fitInside(still, whole),
  );
  return bake(whole, (context) => {
    context.fillStyle = SURFACES.night;
    context.fillRect(0, 0, whole.width, whole.height);
    context.imageSmoothingEnabled = width < still.width;
    context.imageSmoothingQuality = 'high';
    context.drawImage(still, x, y, width, height);
  });
}
