import { wrap, type Rect } from '../../../model/core/geometry';
import type { Season } from '../../../model/ninja/map/settings';
import { scatter } from '../../core/noise';
import { SEASON_LOOKS } from '../terrain/seasons';

const DRIFTING = 26;

/** Petals, fireflies, leaves or snow. `area` is in the space that they drift through, so they scroll with it. */
export function drawDrift(
  context: CanvasRenderingContext2D,
  season: Season,
  area: Rect,
  ticks: number,
): void {
  const { drift } = SEASON_LOOKS[season];
  const within = (value: number, start: number, size: number): number =>
    Math.floor(start + wrap(value - start, size));
  for (let index = 0; index < DRIFTING; index++) {
    const pace = 0.6 + scatter(index, 2);
    const sway = Math.sin(ticks / 30 + index) * 5;
    const x = within(scatter(index, 0) * area.width - ticks * 0.16 * pace + sway, area.x, area.width);
    const y = within(scatter(index, 1) * area.height + ticks * 0.22 * pace, area.y, area.height);
    context.fillStyle = drift[index % 3 === 0 ? 1 : 0];
    context.fillRect(x, y, 2, Math.sin(ticks / 11 + index) > 0 ? 2 : 1);
  }
}
