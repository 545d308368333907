import { clamp, lerp, type Rect, type Vector } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import type { ArenaDrawContext } from '../ArenaDrawContext';

const FAINTEST = 0.25;
/** From a figure's middle: it is under the area within the first, and quite clear beyond the second. */
const CLEARANCE_PX = { near: 10, far: 26 };

export function opacityOver({ x, y, width, height }: Rect, stars: readonly Vector[]): number {
  const gaps = stars.map((star) => Math.max(x - star.x, star.x - x - width, y - star.y, star.y - y - height));
  const { near, far } = CLEARANCE_PX;
  return lerp(FAINTEST, 1, clamp((Math.min(far, ...gaps) - near) / (far - near), 0, 1));
}

/** Paints a panel or a banner, which fades rather than hide a player or a boss. */
export function givingWay({ context, stars }: ArenaDrawContext, area: Rect, paint: () => void): void {
  withOpacity(context, opacityOver(area, stars), paint);
}
