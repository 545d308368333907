import type { Rect } from '../../../model/core/geometry';
import type { Level } from '../../../model/ninja/map/Level';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { cellsUnder } from '../layout';
import { paintTerrain } from './paintTerrain';

/** Small enough that the row or column of them that scrolls into view is baked within a frame. */
const CHUNK_PX = 64;
const MOST_CHUNKS = 200;

const chunksByLevel = new WeakMap<Level, PictureCache>();

/** Draws the ground under the camera from baked chunks, so a frame costs the same on a map of any size. */
export function drawTerrain(context: CanvasRenderingContext2D, level: Level, camera: Rect): void {
  const chunks = chunksByLevel.get(level) ?? new PictureCache(MOST_CHUNKS);
  chunksByLevel.set(level, chunks);
  for (const { x, y } of cellsUnder(camera, CHUNK_PX)) {
    const area = { x: x * CHUNK_PX, y: y * CHUNK_PX, width: CHUNK_PX, height: CHUNK_PX };
    const chunk = chunks.get(`${x} ${y}`, () =>
      bake(area, (chunkContext) => {
        chunkContext.translate(-area.x, -area.y);
        paintTerrain(chunkContext, level.map, level.settings.season, area);
      }),
    );
    context.drawImage(chunk, area.x, area.y);
  }
}
