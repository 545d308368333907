// Where the parts of the route editor lie on the stage.
import { WORK_AREA } from '../../screens/workshop/editorFrame';
import { rect, strip } from '../../widgets/rects';
import { ROAD_MIDDLE, SCREEN, toArt } from '../layout';

/** One screen of the game, at a stage pixel to an art pixel. */
export const ROAD_AREA = rect(WORK_AREA.x + 2, WORK_AREA.y + 3, SCREEN.width, SCREEN.height);

const BESIDE = rect(WORK_AREA.x + 526, WORK_AREA.y + 1, WORK_AREA.width - 526, WORK_AREA.height - 2);

export const TAKINGS_AREA = strip(BESIDE, 0, 70);
export const OVERVIEW_AREA = strip(BESIDE, 77, BESIDE.height - 77);

/** For a place on the road. */
export function isOnLeft(x: number): boolean {
  return toArt(x) < ROAD_MIDDLE;
}
