import type { Rect, Size } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Level } from '../../../model/ninja/map/Level';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { inset, rect } from '../../widgets/rects';
import { CELL_PX, cellsUnder, VIEWPORT } from '../layout';
import { paintTerrain } from './paintTerrain';

/** A map of up to this many cells, as every built-in one is, is baked whole before play on it begins. */
const MOST_CELLS_BAKED_WHOLE = 1600;
/** That is done in upright bands, each of which fits in a frame. */
const BAND_PX = 64;

/** Small enough that the row or column of them that scrolls into view is baked within a frame. */
const CHUNK_PX = 64;
const MOST_CHUNKS = 200;

/** The hardest shake shows this much beyond the camera. */
const SHAKE_MARGIN_PX = 8;

const chunksByLevel = new WeakMap<ReadOnly<Level>, PictureCache>();

/** Draws the ground under the camera from baked chunks, so a frame costs much the same on a map of any size. */
export function drawTerrain(context: CanvasRenderingContext2D, level: ReadOnly<Level>, camera: Rect): void {
  if (camera.width <= 0) return;
  const shown = inset(camera, -SHAKE_MARGIN_PX);
  const isShown = ({ x, width }: Rect): boolean => x < shown.x + shown.width && x + width > shown.x;
  for (const area of isBakedWhole(level.map) ? bandsOf(level.map).filter(isShown) : chunksUnder(shown))
    context.drawImage(chunkOf(level, area), area.x, area.y);
}

/** For `bakeAhead`: the ground of a level that is still to come. */
export function* terrainPictures(level: ReadOnly<Level>): Generator<ImageBitmap> {
  if (isBakedWhole(level.map)) for (const area of bandsOf(level.map)) yield chunkOf(level, area);
}

function isBakedWhole({ width, height }: Size): boolean {
  return width * height <= MOST_CELLS_BAKED_WHOLE;
}

function chunkOf(level: ReadOnly<Level>, area: Rect): ImageBitmap {
  const chunks = chunksByLevel.get(level) ?? new PictureCache(MOST_CHUNKS);
  chunksByLevel.set(level, chunks);
  return chunks.get(`${area.x} ${area.y}`, () =>
    bake(area, (context) => {
      context.translate(-area.x, -area.y);
      paintTerrain(context, level.map, level.settings, area);
    }),
  );
}

function bandsOf(map: Size): Rect[] {
  const { x, y, width, height } = inset(allInView(map), -SHAKE_MARGIN_PX);
  return Array.from({ length: Math.ceil(width / BAND_PX) }, (_, band) =>
    rect(x + band * BAND_PX, y, Math.min(BAND_PX, width - band * BAND_PX), height),
  );
}

function chunksUnder(area: Rect): Rect[] {
  return cellsUnder(area, CHUNK_PX).map(({ x, y }) => rect(x * CHUNK_PX, y * CHUNK_PX, CHUNK_PX, CHUNK_PX));
}

/** All that the camera can come to see: the map, and the woods around one that does not fill the view. */
function allInView(map: Size): Rect {
  const [width, height] = [map.width * CELL_PX, map.height * CELL_PX];
  const spare = { x: Math.max(0, VIEWPORT.width - width), y: Math.max(0, VIEWPORT.height - height) };
  return inset(rect(0, 0, width, height), -spare.x / 2, -spare.y / 2);
}
