import type { Rect } from '../../../model/core/geometry';
import { bakePixels } from '../../core/canvas';
import { oneOf, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';

const TILE = { width: 144, height: 144 };

/** Shades between the palette's own, so that the ground's grain stays quiet. */
const ASPHALT = ['#414d72', '#445075', '#445075', '#475378'];
const SLABS = ['#4b4f73', '#505579', '#474b6f', '#535777'];
const FLAGSTONES = ['#866a70', '#8d7174', '#7f646d', '#927778'];
const COBBLES = ['#5b5878', '#635e7d', '#555273', '#6a6280'];
const TURF = ['#255c4d', '#28634f', '#22564a', '#2c6a51'];
const BRICKS = ['#5d3535', '#6b3f33', '#532f33', '#643a38'];
const LINO = ['#4a7880', '#4c7b82', '#558688', '#57898a'];
const PLATFORM = ['#5a4f66', '#5e5369', '#564b62', '#61566a'];
const GLAZE = ['#a9a496', '#b3ad9c', '#9f9b91', '#aca595'];
const BALLAST = ['#2f2a40', '#3a3349', '#352f45', '#453d52'];
const FELT = ['#4a4770', '#4e4a74', '#47446c', '#514d75'];

type Grain = (x: number, y: number) => string | undefined;

/** Courses of blocks, each row set half a block along. */
function masonry(shades: readonly string[], joint: string, width: number, height: number): Grain {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = (x + ((row % 2) * width) / 2) % TILE.width;
    if (y % height === 0 || along % width === 0) return joint;
    return oneOf(
      shades,
      scatter(x, y, 2) < 0.08 ? scatter(x, y, 3) : scatter(Math.floor(along / width), row),
    );
  };
}

const SURFACES = {
  asphalt: (x, y) => (scatter(x, y, 1) < 0.012 ? '#59668c' : oneOf(ASPHALT, scatter(x, y))),
  paving: masonry(FLAGSTONES, '#675064', 16, 12),
  cobbles: masonry(COBBLES, '#454366', 6, 4),
  turf: (x, y) => (scatter(x, y >> 1, 1) < 0.02 ? '#3a8655' : oneOf(TURF, scatter(x, y >> 1))),
  brick: masonry(BRICKS, PALETTE.umber, 8, 4),
  lino: (x, y) =>
    x % 12 === 0 || y % 12 === 0
      ? '#3d6670'
      : oneOf(LINO, (((Math.floor(x / 12) + Math.floor(y / 12)) % 2) + scatter(x >> 1, y >> 1)) / 2),
  platform: masonry(PLATFORM, '#40384f', 24, 24),
  glaze: masonry(GLAZE, '#6a6670', 8, 4),
  ballast: (x, y) => oneOf(BALLAST, scatter(x >> 1, y, 4)),
  felt: masonry(FELT, '#37345a', 144, 36),
  stone: masonry(SLABS, PALETTE.dusk, 12, 6),
} satisfies Record<string, Grain>;

export type Surface = keyof typeof SURFACES;

const tiles = new PictureCache();

export function lay(
  context: CanvasRenderingContext2D,
  surface: Surface,
  { x, y, width, height }: Rect,
): void {
  const tile = tiles.get(surface, () => bakePixels(TILE, SURFACES[surface]));
  context.fillStyle = context.createPattern(tile, 'repeat') ?? PALETTE.dusk;
  context.fillRect(x, y, width, height);
}
