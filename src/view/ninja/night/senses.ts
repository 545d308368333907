// What the others see and hear, drawn on the ground.
import type { Vector } from '../../../model/core/geometry';
import { NOISE_CELLS } from '../../../model/ninja/stealth/tuning';
import { bakePixels, withOpacity } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { CELL_PX } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { nightSheet } from '../sheets';
import { watchedCells, type Watch } from './watchedCells';

interface Light {
  readonly colour: string;
  /** Two hex digits of opacity, for a pixel of a cell. Each has a pattern of its own, so none is told by colour alone. */
  opacityAt(x: number, y: number): string;
  readonly hasEdge: boolean;
}

const LIGHTS: Readonly<Record<Watch, Light>> = {
  target: {
    colour: PALETTE.ice,
    opacityAt: (x, y) => ((x % 8) >> 1 === 2 && (y % 8) >> 1 === 2 ? 'b0' : '14'),
    hasEdge: false,
  },
  earshot: {
    colour: '#cf8cff',
    opacityAt: (x, y) => (y % 8 === (x % 8 < 4 ? 3 : 4) ? '90' : '48'),
    hasEdge: false,
  },
  calm: { colour: '#ffd648', opacityAt: () => '70', hasEdge: true },
  wary: { colour: '#ffa040', opacityAt: (x, y) => ((x + y) % 8 < 2 ? 'a0' : '60'), hasEdge: true },
  chase: {
    colour: '#ff4050',
    opacityAt: (x, y) => ((x + y) % 8 === 0 || (x - y + 16) % 8 === 0 ? 'b0' : '5c'),
    hasEdge: true,
  },
};

/** She cannot stand there, and at full strength a moat would look like its banks. */
const OVER_WATER_OPACITY = 0.3;

const tiles = new PictureCache();

/** A lit cell. `edges` has a bit for each side, clockwise from the top, at which the light ends. */
export function lightTile(watch: Watch, edges: number): ImageBitmap {
  const light = LIGHTS[watch];
  const last = CELL_PX - 1;
  return tiles.get(`${watch} ${edges}`, () =>
    bakePixels({ width: CELL_PX, height: CELL_PX }, (x, y) => {
      const isEdge = [y === 0, x === last, y === last, x === 0].some(
        (isOn, side) => isOn && (edges & (1 << side)) !== 0,
      );
      return light.colour + (isEdge && light.hasEdge ? 'd0' : light.opacityAt(x, y));
    }),
  );
}

export function drawSenses(drawContext: NinjaDrawContext): void {
  const { context, world, level, camera } = drawContext;
  const watched = watchedCells(world, camera);
  for (const [cell, watch] of watched) {
    const edges = level.map.strides.reduce(
      (bits, stride, side) => bits | (Number(watched.get(cell + stride) !== watch) << side),
      0,
    );
    const { x, y } = level.map.positionOf(cell);
    withOpacity(context, level.map.isWall(cell) ? OVER_WATER_OPACITY : 1, () =>
      context.drawImage(lightTile(watch, edges), x * CELL_PX, y * CELL_PX),
    );
  }
  for (const { earCells, cell, stride } of world.village.trackers) {
    if (earCells > 0 && camera.shows(cell, (earCells + 1) * CELL_PX))
      drawRing(context, camera.positionOf(stride), earCells * CELL_PX, {
        colour: LIGHTS.earshot.colour,
        stepPx: 3,
      });
  }
  drawAims(drawContext);
}

/** Where a log would land and, while ranges are shown, how far it and a dash would be heard. */
function drawAims({ context, world, level, camera }: NinjaDrawContext): void {
  const ringAt = (at: Vector, cells: number): void =>
    drawRing(context, at, cells * CELL_PX, { colour: PALETTE.mist, sizePx: 1, stepPx: 4 });
  for (const { cell, facing, logs, isMoving } of world.village.players) {
    const landing = logs > 0 ? level.sight.landingFrom(cell, facing) : null;
    if (world.showsRanges) ringAt(camera.middleOf(cell), NOISE_CELLS.dash);
    if (landing === null || (isMoving && !world.showsRanges)) continue;
    const at = camera.middleOf(landing);
    nightSheet.draw(context, 'aim', at.x, at.y);
    if (world.showsRanges) ringAt(at, NOISE_CELLS.log);
  }
}
