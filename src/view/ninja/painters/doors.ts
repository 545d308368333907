import { clamp, eased } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import { PHASE_TICKS } from '../../../model/ninja/tuning';
import { bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';

const SLIDE_TICKS = 16;
const DOOR = { width: VIEWPORT.width / 2, height: VIEWPORT.height };
const PANE = { width: 36, height: 30 };
const FRAME_PX = 4;
const CREST_RADIUS = 34;
/** Dim, so that the doors are no flash. */
const PAPER = [PALETTE.maroon, PALETTE.brown, PALETTE.clay, PALETTE.tan];

const pictures = new PictureCache();

/** Paper doors slide shut on one attempt, and open on the next. */
export function drawDoors(drawContext: NinjaDrawContext): void {
  const { context } = drawContext;
  const coveredPx = coveredByEachDoor(drawContext);
  if (coveredPx === 0) return;
  const door = doorPicture();
  const left = coveredPx - DOOR.width;
  context.drawImage(door, left, VIEWPORT.y);
  context.save();
  context.setTransform(-1, 0, 0, 1, VIEWPORT.width, 0);
  context.drawImage(door, left, VIEWPORT.y);
  context.restore();
}

/** In pixels from its side of the view. An event holds its first picture for a count, so there they begin open. */
export function coveredByEachDoor({ world, options }: NinjaDrawContext): number {
  if (options.reducedMotion || (options.isInEvent === true && world.stats.ticks === 0)) return 0;
  const shut = shareShut(world);
  return Math.round(DOOR.width * eased(shut));
}

export function doorPicture(): ImageBitmap {
  return pictures.get('door', bakeDoor);
}

/** From 0, open, to 1. They stand open as a run ends. */
export function shareShut({ phase, phaseTicks, outcome }: ReadOnly<NinjaWorld>): number {
  if (outcome !== 'playing' || phase.name === 'hunting') return 0;
  const ticksFromCut = phase.name === 'ready' ? phaseTicks : PHASE_TICKS[phase.name] - phaseTicks;
  return clamp(1.15 - ticksFromCut / SLIDE_TICKS, 0, 1);
}

/** The left one, lit from behind, with half of the school's crest: a cherry blossom. */
function bakeDoor(): ImageBitmap {
  return bakePixels(DOOR, (x, y) => {
    const [across, down] = [DOOR.width - 1 - x, y - DOOR.height / 2];
    const fromMiddle = Math.hypot(across, down);
    if (fromMiddle < CREST_RADIUS) return crestColour(fromMiddle / CREST_RADIUS, Math.atan2(across, -down));
    if (across < FRAME_PX) return across === 0 ? PALETTE.ink : PALETTE.umber;
    if ((across - FRAME_PX) % PANE.width >= PANE.width - 2 || (y + 1) % PANE.height < 2) return PALETTE.umber;
    return ditheredStep(PAPER, 1.15 - fromMiddle / 210, x, y);
  });
}

function crestColour(reach: number, angle: number): string {
  const offPetal = Math.abs((((angle / (2 * Math.PI)) * 5 + 0.5) % 1) - 0.5) * 2;
  const petal = 0.82 - 0.5 * offPetal ** 3 - Math.max(0, 0.16 - offPetal);
  if (reach > 0.92 || reach < 0.12) return PALETTE.gold;
  if (reach > petal) return PALETTE.night;
  return reach < 0.42 && offPetal < 0.2 ? PALETTE.magenta : PALETTE.pink;
}
