import { clamp, type Rect, type Size } from '../../../model/core/geometry';
import type { Seat } from '../../../model/core/seats';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { drawSeatMark } from '../../core/seatMarks';
import { rect } from '../../widgets/rects';
import { CELL_PX, VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { overviewOf } from '../terrain/overview';

/** A map larger than this in cells shows only the part around a player. */
const MOST_CELLS: Size = { width: 104, height: 60 };
/** Where each of two players needs a minimap of their own. */
const MOST_CELLS_EACH: Size = { width: 60, height: 44 };
const MARGIN_PX = 4;

interface Minimap {
  /** Whom it follows. */
  readonly seat: Seat;
  readonly corner: 'left' | 'right';
  readonly mostCells: Size;
}

const ONE: readonly Minimap[] = [{ seat: 0, corner: 'right', mostCells: MOST_CELLS }];
const ONE_EACH: readonly Minimap[] = [
  { seat: 0, corner: 'left', mostCells: MOST_CELLS_EACH },
  { seat: 1, corner: 'right', mostCells: MOST_CELLS_EACH },
];

/** Gives the areas that they cover. `quarry` is the cells that are worth going to. */
export function drawMinimaps(drawContext: NinjaDrawContext, quarry: readonly number[]): Rect[] {
  const { map } = drawContext.level;
  const showsAll = map.width <= MOST_CELLS.width && map.height <= MOST_CELLS.height;
  const minimaps = showsAll || drawContext.world.match === null ? ONE : ONE_EACH;
  return minimaps.map((minimap) => drawMinimap(drawContext, minimap, quarry));
}

function drawMinimap(
  { context, world, level: { map }, panes }: NinjaDrawContext,
  { seat, corner, mostCells }: Minimap,
  quarry: readonly number[],
): Rect {
  const { player, players, monsters } = world.village;
  const scale = map.width * 2 <= mostCells.width && map.height * 2 <= mostCells.height ? 2 : 1;
  const here = map.positionOf((players[seat] ?? player).cell);
  const width = Math.min(map.width, mostCells.width);
  const height = Math.min(map.height, mostCells.height);
  const left = clamp(here.x - (width >> 1), 0, map.width - width);
  const top = clamp(here.y - (height >> 1), 0, map.height - height);
  const box = rect(
    corner === 'left' ? MARGIN_PX : VIEWPORT.width - MARGIN_PX - width * scale,
    VIEWPORT.y + MARGIN_PX,
    width * scale,
    height * scale,
  );

  const dot = (cell: number, colour: string, size: number): void => {
    const x = (cell % map.width) - left;
    const y = Math.floor(cell / map.width) - top;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const overhang = Math.floor((size - scale) / 2);
    context.fillStyle = colour;
    context.fillRect(box.x + x * scale - overhang, box.y + y * scale - overhang, size, size);
  };

  // It fades as a player comes near, so that it never hides what is about to catch them.
  const clearance = Math.min(
    ...panes.places.map(({ x, y }) => Math.max(box.x - x, x - box.x - box.width, y - box.y - box.height)),
  );
  withOpacity(context, clamp(clearance / (5 * CELL_PX), 0.2, 0.92), () => {
    context.fillStyle = PALETTE.cream;
    context.fillRect(box.x - 1, box.y - 1, box.width + 2, box.height + 2);
    context.drawImage(
      overviewOf(map, 'walls'),
      left,
      top,
      width,
      height,
      box.x,
      box.y,
      box.width,
      box.height,
    );
    for (const cell of quarry) dot(cell, PALETTE.gold, 2);
    for (const { cell } of monsters) {
      dot(cell, PALETTE.red, scale + 2);
      dot(cell, PALETTE.ink, scale);
    }
    if (world.match === null) {
      dot(player.cell, PALETTE.white, scale + 2);
      dot(player.cell, PALETTE.magenta, scale);
      return;
    }
    // One who is beyond its edge is shown on the edge.
    for (const each of players) {
      const { x, y } = map.positionOf(each.cell);
      drawSeatMark(context, each.seat, {
        x: box.x + clamp(x - left + 0.5, 0, width) * scale,
        y: box.y + clamp(y - top + 0.5, 0, height) * scale,
      });
    }
  });
  return box;
}
