// Where the parts of the route editor lie on the stage.
import type { Rect } from '../../../model/core/geometry';
import { LEAST_WORK_AREA } from '../../screens/workshop/editorFrame';
import { rect, strip } from '../../widgets/rects';
import { ROAD_MIDDLE, SCREEN, toArt } from '../layout';

const BESIDE_ROAD = 526;

/** As wide as the game's screen, at a stage pixel to an art pixel. */
export function roadAreaIn({ x, y, height }: Rect): Rect {
  return rect(x + 2, y + 3, SCREEN.width, height - 6);
}

function besideRoad({ x, y, width, height }: Rect): Rect {
  return rect(x + BESIDE_ROAD, y + 1, width - BESIDE_ROAD, height - 2);
}

export const TAKINGS_AREA = strip(besideRoad(LEAST_WORK_AREA), 0, 70);

export function overviewAreaIn(workArea: Rect): Rect {
  const beside = besideRoad(workArea);
  return strip(beside, 77, beside.height - 77);
}

/** For a place on the road. */
export function isOnLeft(x: number): boolean {
  return toArt(x) < ROAD_MIDDLE;
}
