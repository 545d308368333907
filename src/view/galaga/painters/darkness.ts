import type { Vector } from '../../../model/core/geometry';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import { FIELD } from '../../../model/galaga/tuning';
import { contextOf, newCanvas, withOpacity } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { keptUntilReset } from '../../core/graphicsReset';
import { PALETTE } from '../../core/palette';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const DARK_OPACITY = 0.9;

/** A pool of light ends a little beyond its radius, and thins out over its rim. */
const POOL = { beyondPx: 6, rimPx: 18 };

/** There can be hundreds of pools, too many to draw. So light is reckoned by the cell, which is one tile of the dither. */
const CELL_PX = 4;
const COLUMNS = Math.ceil(FIELD.width / CELL_PX);
const ROWS = Math.ceil(FIELD.height / CELL_PX);

/** The opacities of a cell's pixels, for each pixel of depth into a pool's rim. */
const TILES = Array.from({ length: POOL.rimPx + 1 }, (_, depthPx) =>
  Uint8Array.from(
    { length: CELL_PX * CELL_PX },
    (_, at) => ditheredStep([255, 127, 0], depthPx / POOL.rimPx, at % CELL_PX, Math.floor(at / CELL_PX)) ?? 0,
  ),
);

const shade = keptUntilReset(() => {
  const context = contextOf(newCanvas(FIELD));
  context.fillStyle = PALETTE.ink;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  const image = context.getImageData(0, 0, COLUMNS * CELL_PX, ROWS * CELL_PX);
  return { context, image, depths: new Uint8Array(COLUMNS * ROWS) };
});

/** Laid over the enemy, and under the ships and all that glows. */
export function drawDarkness({ context, world }: GalagaDrawContext): void {
  const { hazard } = world.field;
  if (hazard?.kind !== 'darkness' || hazard.isSettled) return;
  const { context: own, image, depths } = shade();
  const lit = depthsIn(hazard.lights);
  for (let cell = 0; cell < lit.length; cell++)
    if (lit[cell] !== depths[cell]) layTile(image, cell, lit[cell] ?? 0);
  depths.set(lit);
  own.putImageData(image, 0, 0);
  // Night falls over the first second.
  withOpacity(context, DARK_OPACITY * Math.min(1, hazard.ticks / TICKS_PER_SECOND), () =>
    context.drawImage(own.canvas, 0, 0),
  );
}

/** By cell, how far it lies inside a pool, up to the width of the rim. */
export function depthsIn(lights: readonly (Vector & { readonly radiusPx: number })[]): Uint8Array {
  const depths = new Uint8Array(COLUMNS * ROWS);
  for (const { x, y, radiusPx } of lights) {
    const reachPx = radiusPx + POOL.beyondPx;
    const firstColumn = Math.max(0, Math.floor((x - reachPx) / CELL_PX));
    const lastColumn = Math.min(COLUMNS - 1, (x + reachPx) / CELL_PX);
    const lastRow = Math.min(ROWS - 1, (y + reachPx) / CELL_PX);
    for (let row = Math.max(0, Math.floor((y - reachPx) / CELL_PX)); row <= lastRow; row++) {
      const downPx = (row + 0.5) * CELL_PX - y;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * COLUMNS + column;
        const known = depths[cell] ?? 0;
        if (known === POOL.rimPx) continue;
        const acrossPx = (column + 0.5) * CELL_PX - x;
        const depthPx = reachPx - Math.sqrt(acrossPx * acrossPx + downPx * downPx);
        if (depthPx > known) depths[cell] = Math.min(POOL.rimPx, depthPx);
      }
    }
  }
  return depths;
}

function layTile({ data, width }: ImageData, cell: number, depthPx: number): void {
  const corner = CELL_PX * (Math.floor(cell / COLUMNS) * width + (cell % COLUMNS));
  TILES[depthPx]?.forEach((opacity, at) => {
    data[4 * (corner + Math.floor(at / CELL_PX) * width + (at % CELL_PX)) + 3] = opacity;
  });
}
