import { MONSTER } from '../../../model/ninja/tuning';
import { bakePixels, drawCentred } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { CELL_PX } from '../layout';
import type { Moment } from '../Moment';

/** More rings than this are only a tangle. */
const MOST_RINGS = 2;

const rings = new PictureCache();

/** Outlines the very cells that the nearest of each kind can sense: solid for a monster, dotted for a target. */
export function drawRanges(context: CanvasRenderingContext2D, moment: Moment): void {
  const { player, monsters, targets } = moment.world.village;
  const distanceTo = ({ cell }: { readonly cell: number }): number =>
    moment.level.map.squaredDistance(cell, player.cell);
  for (const group of [targets, monsters]) {
    const near = group.filter(({ cell }) => moment.shows(cell, MONSTER.senseCells * CELL_PX));
    for (const { kind, senseCells, stride } of near
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .slice(0, MOST_RINGS)) {
      const { x, y } = moment.positionOf(stride);
      drawCentred(
        context,
        rings.get(kind, () => bakeRing(senseCells, kind === 'target')),
        x,
        y,
      );
    }
  }
}

function bakeRing(cells: number, isDotted: boolean): HTMLCanvasElement {
  const side = (2 * cells + 1) * CELL_PX;
  const senses = (x: number, y: number): boolean =>
    Math.hypot(Math.floor(x / CELL_PX) - cells, Math.floor(y / CELL_PX) - cells) <= cells;
  const isDeep = (x: number, y: number, depth: number): boolean =>
    senses(x - depth, y - depth) &&
    senses(x + depth, y - depth) &&
    senses(x - depth, y + depth) &&
    senses(x + depth, y + depth);

  return bakePixels({ width: side, height: side }, (x, y) => {
    if (!senses(x, y) || isDeep(x, y, 4)) return undefined;
    if (isDotted) return !isDeep(x, y, 1) && (x + y) % 4 < 2 ? PALETTE.gold : undefined;
    return isDeep(x, y, 1) ? `${PALETTE.red}50` : PALETTE.red;
  });
}
