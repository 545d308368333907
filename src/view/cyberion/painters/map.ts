import { add, centreOf, clamp, scale, unit, type Rect, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Direction } from '../../../model/cyberion/compass';
import type { SceneMap } from '../../../model/cyberion/panels/SceneMap';
import { around, inset, rect } from '../../widgets/rects';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { SHEET } from '../layout';
import { MINIATURE, miniatureOf } from '../scenery/miniature';
import { sheet } from '../sheet';
import { fill } from './fill';
import { drawHeroMark } from './hero';

type Square = ReadOnly<SceneMap>['squares'][number] & { readonly area: Rect };

const VIEW: Rect = rect(SHEET.x + 2, SHEET.y + 15, SHEET.width - 4, SHEET.height - 29);
const PITCH: Vector = { x: 26, y: 20 };

const HALF_STEPS: Readonly<Record<Direction, Vector>> = {
  north: { x: 0, y: -PITCH.y / 2 },
  east: { x: PITCH.x / 2, y: 0 },
  south: { x: 0, y: PITCH.y / 2 },
  west: { x: -PITCH.x / 2, y: 0 },
};

/** The squares that are in view. The map is centred if it fits, and otherwise follows its cursor. */
export function squaresOf({ squares }: ReadOnly<SceneMap>): Square[] {
  const top = Math.round(centreOf(VIEW).y - middleOf(squares, 'y', VIEW.height) - MINIATURE.height / 2);
  const rows = squares.filter(({ y }) => Math.abs(top + y * PITCH.y - centreOf(VIEW).y) < VIEW.height / 2);
  const left = Math.round(centreOf(VIEW).x - middleOf(rows, 'x', VIEW.width) - MINIATURE.width / 2);
  const inner = inset(VIEW, 3);
  return squares
    .map((square) => ({
      ...square,
      area: { ...MINIATURE, x: left + square.x * PITCH.x, y: top + square.y * PITCH.y },
    }))
    .filter(({ area }) => area.x >= inner.x && area.x + area.width <= inner.x + inner.width)
    .filter(({ area }) => area.y >= inner.y && area.y + area.height <= inner.y + inner.height);
}

/** The place along one axis that goes in the middle of the view, in pixels from the cursor. */
function middleOf(squares: readonly Vector[], axis: 'x' | 'y', room: number): number {
  const places = squares.map((square) => square[axis] * PITCH[axis]);
  const [least, most, reach] = [Math.min(...places), Math.max(...places), room / 2 - PITCH[axis] * 0.8];
  return most - least <= 2 * reach ? (least + most) / 2 : clamp(0, least + reach, most - reach);
}

export function drawMap(drawContext: CyberionDrawContext, map: ReadOnly<SceneMap>): void {
  const { context, world, pictures, appearances } = drawContext;
  fill(context, SHEET, COLOURS.line);
  fill(context, inset(SHEET, 1), COLOURS.night);
  fill(context, VIEW, COLOURS.abyss);
  for (let y = VIEW.y + 4; y < VIEW.y + VIEW.height; y += 8) {
    for (let x = VIEW.x + 4; x < VIEW.x + VIEW.width; x += 8) fill(context, rect(x, y, 1, 1), COLOURS.night);
  }

  const squares = squaresOf(map);
  for (const square of squares) drawPaths(context, square);
  for (const { area, scene } of squares) {
    fill(context, inset(area, -1), scene.id === map.cursor.id ? COLOURS.paper : COLOURS.night);
    context.drawImage(miniatureOf(appearances.ofScene(scene), pictures), area.x, area.y);
  }
  for (const square of squares) drawMarks(context, square);

  const here = squares.find(({ scene }) => scene.id === world.journey.scene.id);
  if (here === undefined) return;
  const { x, y } = centreOf(here.area);
  drawHeroMark(drawContext, { x, y: y - (Math.floor(world.ticks / 30) % 2) });
}

/** A path that has not been walked is gold, and ends in a dot. */
function drawPaths(context: CanvasRenderingContext2D, { area, ways }: Square): void {
  const middle = { x: Math.floor(centreOf(area).x), y: Math.floor(centreOf(area).y) };
  for (const { direction, state } of ways) {
    const end = add(middle, HALF_STEPS[direction]);
    const dots = [middle, end].map(({ x, y }) => rect(x, y, 1, 1));
    fill(context, around(dots), state === 'walked' ? COLOURS.mist : COLOURS.gold);
    const tip = add(end, scale(unit(HALF_STEPS[direction]), 2));
    if (state === 'unexplored') fill(context, rect(tip.x - 1, tip.y - 1, 3, 3), COLOURS.gold);
  }
}

function drawMarks(context: CanvasRenderingContext2D, { area, ways, scene, isUnfinished }: Square): void {
  if (scene.rest !== '') sheet.draw(context, 'energy', area.x + 2, area.y + 2);
  if (isUnfinished) sheet.draw(context, 'speech', area.x + area.width - 2, area.y + 2);
  for (const { direction, state } of ways) {
    const { x, y } = add(centreOf(area), scale(HALF_STEPS[direction], 1.15));
    if (state === 'locked' || state === 'guarded')
      sheet.draw(context, state === 'locked' ? 'padlock' : 'swords', x, y);
  }
}
