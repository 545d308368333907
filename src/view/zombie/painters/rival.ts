import { POSE } from '../../../model/zombie/tuning';
import { drawGhost } from '../../core/drawGhost';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { figureSheet } from '../sheets';
import { OUTFITS, type Outfit } from './player';

const TICKS_A_FRAME = 6;

/** The ghost of the run that is being raced, if it is in the same place. */
export function drawRival(
  { context, options: { ghost }, world }: ArenaDrawContext,
  place: number,
  { walking, standing }: Outfit = OUTFITS[0],
): void {
  if (ghost?.place !== place) return;
  const walks = (ghost.pose & POSE.walks) !== 0;
  const style = {
    frame: walks ? world.arena.ticks / TICKS_A_FRAME : 0,
    flip: (ghost.pose & POSE.facesWest) !== 0,
  };
  drawGhost(context, figureSheet.picture(walks ? walking : standing, style), ghost.x, -ghost.y);
}
