import { CODE } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { CELL_PX, cellsUnder } from '../layout';
import type { Moment } from '../Moment';
import { thingSheet } from '../sheets';
import { codeAt, isAmid } from '../terrain/codeAt';

const GLINT_TICKS = 110;
const GLINT_WIDTHS = [1, 3, 5, 4, 2];
const KOI_ODDS = 0.3;

/** Light that comes and goes on the moats, and carp that circle where there is room. */
export function drawWater(
  context: CanvasRenderingContext2D,
  { level: { map }, camera, ticks }: Moment,
): void {
  for (const { x, y } of cellsUnder(inset(camera, -CELL_PX))) {
    if (codeAt(map, x, y) !== CODE.moat) continue;
    if (scatter(x, y, 8) < KOI_ODDS && isAmid(map, x, y, CODE.moat)) drawKoi(context, x, y, ticks);
    const age = ticks / GLINT_TICKS + scatter(x, y, 9);
    const width = GLINT_WIDTHS[Math.floor((age % 1) * GLINT_WIDTHS.length * 2)];
    if (width === undefined) continue;
    const spot = (axis: number): number => Math.floor(scatter(x * 2 + axis, y, Math.floor(age)) * 6);
    context.fillStyle = `${PALETTE.ice}a0`;
    context.fillRect(x * CELL_PX + 5 + spot(0) - (width >> 1), y * CELL_PX + 7 + spot(1), width, 1);
  }
}

function drawKoi(context: CanvasRenderingContext2D, x: number, y: number, ticks: number): void {
  const turn = scatter(x, y, 10) < 0.5 ? 1 : -1;
  const angle = turn * (ticks / 70) + scatter(x, y, 11) * 7;
  const degrees = (angle * 180) / Math.PI + turn * 90;
  withOpacity(context, 0.6, () =>
    thingSheet.draw(
      context,
      'koi',
      x * CELL_PX + Math.cos(angle) * 8,
      y * CELL_PX + 2 + Math.sin(angle) * 6,
      { degrees, frame: ticks / 14 },
    ),
  );
}
