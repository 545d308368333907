import { CODE } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { inset } from '../../widgets/rects';
import { CELL_PX, cellsUnder } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { codeAt, isAmid } from '../terrain/codeAt';

const GLINT_TICKS = 55;
const GLINT_WIDTHS = [1, 3, 5, 4, 2];
/** Of the cells of a moat, the share that glint at one time. */
const GLINT_ODDS = 0.16;
const GLINT_COLOUR = `${PALETTE.ice}b0`;
const KOI_ODDS = 0.14;

/** Light that comes and goes on the moats, and carp that circle where there is room. */
export function drawWater({ context, level: { map }, camera, ticks }: NinjaDrawContext): void {
  context.fillStyle = GLINT_COLOUR;
  for (const { x, y } of cellsUnder(inset(camera, -CELL_PX))) {
    if (codeAt(map, x, y) !== CODE.moat) continue;
    if (scatter(x, y, 8) < KOI_ODDS && isAmid(map, x, y, CODE.moat)) drawKoi(context, x, y, ticks);
    drawGlint(context, x, y, ticks);
  }
}

function drawGlint(context: CanvasRenderingContext2D, x: number, y: number, ticks: number): void {
  const time = ticks / GLINT_TICKS + scatter(x, y, 9);
  const round = Math.floor(time);
  if (scatter(x, y, round) >= GLINT_ODDS) return;
  const width = GLINT_WIDTHS[Math.floor((time - round) * GLINT_WIDTHS.length)] ?? 0;
  const spot = (axis: number): number => Math.floor(scatter(x * 2 + axis, y, round) * 6);
  context.fillRect(x * CELL_PX + 5 + spot(0) - (width >> 1), y * CELL_PX + 7 + spot(1), width, 1);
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
