import {
  add,
  centreOf,
  lerp,
  scale,
  subtract,
  unit,
  type Rect,
  type Vector,
} from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Link, SceneNode } from '../../../model/cyberion/workbench/SceneGraph';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, narrowed, rect } from '../../widgets/rects';
import { AdventurePictures } from '../AdventurePictures';
import { COLOURS } from '../colours';
import { miniatureOf } from '../scenery/miniature';
import { sheet } from '../sheet';
import type { GraphShowing } from './GraphCanvas';

/** In stage pixels to a square: below these a scene loses its name, and then its picture and marks. */
const SMALLEST = { named: 76, pictured: 22 };

/** A scene's picture, as shares of its square. The rest is for its name and its ways. */
const BOX = { width: 0.57, height: 0.45 };

/** What is special about a scene, in a word and a colour. */
export function roleOf(
  { scene, isCutOff }: ReadOnly<SceneNode>,
  isStart: boolean,
): { text: string; colour: string } | null {
  if (isCutOff) return { text: 'Cannot be reached', colour: INKS.warning };
  if (isStart) return { text: 'Start', colour: COLOURS.glass };
  if (scene.ending === '') return null;
  return scene.isWinning
    ? { text: 'Ending', colour: INKS.good }
    : { text: 'Bad ending', colour: INKS.bronze };
}

export function paintGraph(painter: Painter, showing: GraphShowing): void {
  const { graph, window, chosen } = showing;
  const { shown, cellSize } = window;
  const isSeen = ({ square: { x, y } }: ReadOnly<SceneNode>): boolean =>
    x > shown.x - 2 && x < shown.x + shown.width + 1 && y > shown.y - 2 && y < shown.y + shown.height + 1;
  const boxOf = ({ square }: ReadOnly<SceneNode>): Rect =>
    inset(
      window.toStage({ ...square, width: 1, height: 1 }),
      (cellSize * (1 - BOX.width)) / 2,
      (cellSize * (1 - BOX.height)) / 2,
    );
  const links = graph.nodes.flatMap((node) =>
    node.links.flatMap((link) => {
      const end = graph.nodeOf(link.to.id);
      return isSeen(node) || isSeen(end)
        ? { link, from: centreOf(boxOf(node)), to: centreOf(boxOf(end)) }
        : [];
    }),
  );

  for (const { link, from, to } of links) paintLink(painter, link, from, to, cellSize);
  for (const node of graph.nodes.filter(isSeen)) paintScene(painter, node, boxOf(node), showing);
  if (cellSize >= SMALLEST.pictured)
    for (const { link, from, to } of links) paintMarks(painter, link, from, to, cellSize);
  painter.outline(inset(boxOf(chosen), -5), INKS.bright, 3);
}

/** A way that does not join two neighbours is bowed, so that it does not run under the scenes between. */
function bendOf(from: Vector, to: Vector, cellSize: number): Vector {
  const way = subtract(to, from);
  const bow = Math.abs(way.x) + Math.abs(way.y) > 1.5 * cellSize && way.x * way.y === 0 ? 0.8 * cellSize : 0;
  // Both directions of one way take the same side.
  const side = way.y === 0 ? { x: 0, y: bow } : { x: bow, y: 0 };
  return add(scale(add(from, to), 0.5), side);
}

function pointAlong(from: Vector, to: Vector, cellSize: number, share: number): Vector {
  const bend = bendOf(from, to, cellSize);
  const along = (axis: 'x' | 'y'): number =>
    lerp(lerp(from[axis], bend[axis], share), lerp(bend[axis], to[axis], share), share);
  return { x: along('x'), y: along('y') };
}

function paintLink(
  { context }: Painter,
  link: ReadOnly<Link>,
  from: Vector,
  to: Vector,
  cellSize: number,
): void {
  const bend = bendOf(from, to, cellSize);
  context.strokeStyle = context.fillStyle = link.direction === null ? COLOURS.glass : COLOURS.slate;
  context.lineWidth = cellSize < SMALLEST.pictured ? 1 : 2;
  context.setLineDash(link.direction === null ? [5, 4] : []);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  context.stroke();
  if (!link.isOneWay || cellSize < SMALLEST.pictured) return;

  const tip = pointAlong(from, to, cellSize, 0.66);
  const back = scale(unit(subtract(pointAlong(from, to, cellSize, 0.6), tip)), cellSize / 11);
  context.beginPath();
  context.moveTo(tip.x, tip.y);
  for (const side of [-0.6, 0.6])
    context.lineTo(tip.x + back.x + side * back.y, tip.y + back.y - side * back.x);
  context.fill();
}

/** They stand nearer to the scene that they keep the hero in, but clear of its name. */
function paintMarks(
  { context }: Painter,
  { lock, guard }: ReadOnly<Link>,
  from: Vector,
  to: Vector,
  cellSize: number,
): void {
  const marks = [
    ...(lock === null ? [] : ['padlock' as const]),
    ...(guard === null ? [] : ['swords' as const]),
  ];
  const { x, y } = pointAlong(
    from,
    to,
    cellSize,
    ((to.y < from.y && cellSize >= SMALLEST.named ? 0.58 : 0.42) * cellSize) /
      Math.max(cellSize, Math.hypot(to.x - from.x, to.y - from.y)),
  );
  const size = cellSize < SMALLEST.named ? 1.25 : 2;
  marks.forEach((mark, index) => {
    const aside = (index - (marks.length - 1) / 2) * 9 * size;
    context.save();
    context.translate(x + (from.y === to.y ? 0 : aside), y + (from.y === to.y ? aside : 0));
    context.scale(size, size);
    context.imageSmoothingEnabled = false;
    sheet.draw(context, mark, 0, 0);
    context.restore();
  });
}

function paintScene(
  painter: Painter,
  node: ReadOnly<SceneNode>,
  box: Rect,
  { graph, window: { cellSize } }: GraphShowing,
): void {
  const { adventure } = graph;
  const role = roleOf(node, node.scene === adventure.start);
  painter.fill(inset(box, cellSize < SMALLEST.pictured ? 0 : -2), role?.colour ?? COLOURS.slate);
  if (cellSize < SMALLEST.pictured) return;
  painter.picture(miniatureOf(node.scenery, AdventurePictures.of(adventure.pictures)), box);
  if (node.isCutOff) {
    painter.fill(box, `${SURFACES.night}a0`);
    painter.line('×', box, { size: box.height, colour: INKS.warning, align: 'center' });
  }
  if (cellSize < SMALLEST.named) return;
  const size = cellSize / 9 + 2;
  const name = rect(box.x + (box.width - cellSize) / 2 + 2, box.y - size - 7, cellSize - 4, size + 2);
  painter.fill(narrowed(name, 4), SURFACES.night);
  painter.line(node.scene.name, name, {
    size,
    colour: role?.colour ?? INKS.bright,
    align: 'center',
    shadow: true,
  });
}
