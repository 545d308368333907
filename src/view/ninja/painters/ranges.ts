import type { Vector } from '../../../model/core/geometry';
import { MONSTER } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { CELL_PX } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';

/** More rings than this are only a tangle. */
const MOST_RINGS = 2;

const LINE_PX = 2;
const DASH_PX = 4;

/** Outlines the very cells that the nearest of each kind can sense: solid for a monster, dotted for a target. */
export function drawRanges(drawContext: NinjaDrawContext): void {
  const { context, camera } = drawContext;
  const { players, monsters, targets } = drawContext.world.village;
  const distanceTo = ({ cell }: { readonly cell: number }): number =>
    Math.min(...players.map((player) => drawContext.level.map.squaredDistance(cell, player.cell)));
  for (const group of [targets, monsters]) {
    const near = group.filter(({ cell }) => camera.shows(cell, MONSTER.senseCells * CELL_PX));
    for (const { kind, senseCells, stride } of near
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .slice(0, MOST_RINGS)) {
      context.fillStyle = kind === 'target' ? PALETTE.gold : PALETTE.red;
      drawRing(context, camera.positionOf(stride), senseCells, kind === 'target');
    }
  }
}

/** Each row of cells in range has an edge at either end, and so has each column. */
function drawRing(context: CanvasRenderingContext2D, middle: Vector, cells: number, isDotted: boolean): void {
  const length = isDotted ? DASH_PX : CELL_PX;
  for (let line = -cells; line <= cells; line++) {
    const reach = (Math.floor(Math.sqrt(cells * cells - line * line)) + 0.5) * CELL_PX;
    for (let along = (line - 0.5) * CELL_PX; along < (line + 0.5) * CELL_PX; along += 2 * length) {
      for (const across of [-reach, reach - LINE_PX]) {
        context.fillRect(middle.x + across, middle.y + along, LINE_PX, length);
        context.fillRect(middle.x + along, middle.y + across, length, LINE_PX);
      }
    }
  }
}
