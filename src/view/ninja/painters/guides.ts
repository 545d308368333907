// What helps players find their way on a map that is larger than the screen.
import { centreOf, subtract, type Rect, type Vector } from '../../../model/core/geometry';
import { CODE } from '../../../model/ninja/tuning';
import { degreesOf } from '../../core/interpolate';
import { inset } from '../../widgets/rects';
import { CELL_PX, VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { drawMinimaps } from './minimap';

const MOST_ARROWS = 5;
const ARROW_ROOM_PX = 8;
const ARROW_TRACK = inset(VIEWPORT, ARROW_ROOM_PX);
const MOST_ARROWS_EACH = 1;
const ORBIT_PX = 34;

export function drawGuides(drawContext: NinjaDrawContext): void {
  const { context, camera, panes } = drawContext;
  const { map, settings } = drawContext.level;
  if (map.width * CELL_PX <= VIEWPORT.width && map.height * CELL_PX <= VIEWPORT.height) return;
  const { players, targets, spawnPoints, duellist } = drawContext.world.village;
  const baskets = spawnPoints.filter(
    ({ releases, released }) => releases === CODE.target && released < settings.spawnCount,
  );
  const quarry = [...targets, ...baskets, ...(duellist === undefined ? [] : [duellist])].map(
    ({ cell }) => cell,
  );
  const [minimap] = drawMinimaps(drawContext, quarry);

  const offScreen = quarry.filter((cell) => !panes.shows(cell));
  for (const { seat, cell: from } of players) {
    const nearest = nearestOf(offScreen, (other) => map.squaredDistance(other, from));
    const at = panes.places[seat];
    if (players.length > 1 && at !== undefined)
      drawArrowsRound(drawContext, from, at, nearest.slice(0, MOST_ARROWS_EACH));
    else if (minimap !== undefined)
      for (const cell of nearest) drawArrow(context, camera.toField(camera.middleOf(cell)), minimap);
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

/** For two, whose panes have no fixed edges, the arrows circle the player whom they are for. */
function drawArrowsRound(
  { context, camera }: NinjaDrawContext,
  from: number,
  at: Vector,
  goals: readonly number[],
): void {
  for (const goal of goals) {
    const way = subtract(camera.middleOf(goal), camera.middleOf(from));
    const share = ORBIT_PX / Math.max(1, Math.hypot(way.x, way.y));
    thingSheet.draw(context, 'pointer', at.x + way.x * share, at.y + way.y * share, {
      degrees: degreesOf(way),
    });
  }
}
