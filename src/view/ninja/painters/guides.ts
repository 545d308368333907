// What helps her find her way on a map that is larger than the screen.
import { centreOf, clamp, subtract, type Rect, type Vector } from '../../../model/core/geometry';
import { CODE } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { inset, rect } from '../../widgets/rects';
import { CELL_PX, VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { overviewOf } from '../terrain/overview';

const MOST_ARROWS = 5;
const ARROW_ROOM_PX = 8;
const ARROW_TRACK = inset(VIEWPORT, ARROW_ROOM_PX);

/** A map larger than this in cells shows only the part around her. */
const MINIMAP = { width: 104, height: 60, margin: 4 };

export function drawGuides(drawContext: NinjaDrawContext): void {
  const { context, camera } = drawContext;
  const { map, settings } = drawContext.level;
  if (map.width * CELL_PX <= VIEWPORT.width && map.height * CELL_PX <= VIEWPORT.height) return;
  const { player, targets, spawnPoints } = drawContext.world.village;
  const baskets = spawnPoints.filter(
    ({ releases, released }) => releases === CODE.target && released < settings.spawnCount,
  );
  const quarry = [...targets, ...baskets].map(({ cell }) => cell);
  const minimap = drawMinimap(drawContext, quarry);

  const offScreen = quarry.filter((cell) => !camera.shows(cell, 0));
  for (const cell of nearestOf(offScreen, (other) => map.squaredDistance(other, player.cell))) {
    drawArrow(context, camera.toField(camera.middleOf(cell)), minimap);
  }
}

/** Keeps only the best few as it goes, since sorting two thousand on every frame would show. */
function nearestOf(cells: readonly number[], distanceTo: (cell: number) => number): number[] {
  let nearest: number[] = [];
  let farthestKept = Infinity;
  for (const cell of cells) {
    if (distanceTo(cell) >= farthestKept) continue;
    nearest = [...nearest, cell].sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, MOST_ARROWS);
    if (nearest.length === MOST_ARROWS) farthestKept = Math.max(...nearest.map(distanceTo));
  }
  return nearest;
}

function drawArrow(context: CanvasRenderingContext2D, goal: Vector, minimap: Rect): void {
  const middle = centreOf(ARROW_TRACK);
  const way = subtract(goal, middle);
  const share = Math.min(ARROW_TRACK.width / 2 / Math.abs(way.x), ARROW_TRACK.height / 2 / Math.abs(way.y));
  const [x, y] = [middle.x + way.x * share, middle.y + way.y * share];
  // One that would lie on the minimap goes under it instead.
  const belowMinimap = minimap.y + minimap.height + ARROW_ROOM_PX;
  const clearY = x > minimap.x - ARROW_ROOM_PX ? Math.max(y, belowMinimap) : y;
  thingSheet.draw(context, 'pointer', x, clearY, { degrees: degreesOf(way) });
}

/** Gives the area that it covers. */
function drawMinimap(drawContext: NinjaDrawContext, quarry: readonly number[]): Rect {
  const { context, camera } = drawContext;
  const { map } = drawContext.level;
  const { player, monsters } = drawContext.world.village;
  const scale = map.width * 2 <= MINIMAP.width && map.height * 2 <= MINIMAP.height ? 2 : 1;
  const here = map.positionOf(player.cell);
  const width = Math.min(map.width, MINIMAP.width);
  const height = Math.min(map.height, MINIMAP.height);
  const left = clamp(here.x - (width >> 1), 0, map.width - width);
  const top = clamp(here.y - (height >> 1), 0, map.height - height);
  const box = rect(
    VIEWPORT.width - MINIMAP.margin - width * scale,
    VIEWPORT.y + MINIMAP.margin,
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

  // It fades as she comes near, so that it never hides what is about to catch her.
  const onField = camera.toField(camera.focus);
  const clearance = Math.max(box.x - onField.x, onField.y - box.y - box.height);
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
    dot(player.cell, PALETTE.white, scale + 2);
    dot(player.cell, PALETTE.magenta, scale);
  });
  return box;
}
