import { centreOf, clamp, type Rect, type Vector } from '../../../model/core/geometry';
import type { Direction } from '../../../model/cyberion/compass';
import type { Sky } from '../../../model/cyberion/story/Scene';
import { inset, rect } from '../../widgets/rects';
import { COLOURS } from '../colours';
import { SHEET } from '../layout';
import type { SeenPanel } from '../Seen';
import { sheet } from '../sheet';
import { fill } from './fill';

type Square = SeenPanel<'map'>['scenes'][number] & { readonly area: Rect };

const VIEW: Rect = rect(SHEET.x + 2, SHEET.y + 15, SHEET.width - 4, SHEET.height - 29);
const PITCH: Vector = { x: 20, y: 16 };
const SQUARE = { width: 13, height: 9 };

const REGION_COLOURS: Readonly<Record<Sky, readonly [sky: string, ground: string]>> = {
  dusk: ['#d87e8c', '#7b5c7e'],
  rain: ['#8cb898', '#376c5a'],
  dust: ['#e8984c', '#a85e40'],
  lamplight: ['#8660b8', '#4a3c6a'],
  snow: ['#4e8c96', '#b4d8e4'],
  dawn: ['#ffdca4', '#e8c0c4'],
};

const HALF_STEPS: Readonly<Record<Direction, Vector>> = {
  north: { x: 0, y: -PITCH.y / 2 },
  east: { x: PITCH.x / 2, y: 0 },
  south: { x: 0, y: PITCH.y / 2 },
  west: { x: -PITCH.x / 2, y: 0 },
};

/** The squares that are in view. The map is centred if it fits, and otherwise follows its cursor. */
export function squaresOf({ scenes }: SeenPanel<'map'>): Square[] {
  const middleOf = (axis: 'x' | 'y', room: number): number => {
    const places = scenes.map((square) => square[axis] * PITCH[axis]);
    const [least, most, reach] = [Math.min(...places), Math.max(...places), room / 2 - PITCH[axis]];
    return most - least <= 2 * reach ? (least + most) / 2 : clamp(0, least + reach, most - reach);
  };
  const left = Math.round(centreOf(VIEW).x - middleOf('x', VIEW.width) - SQUARE.width / 2);
  const top = Math.round(centreOf(VIEW).y - middleOf('y', VIEW.height) - SQUARE.height / 2);
  const inner = inset(VIEW, 3);
  return scenes
    .map((square) => ({
      ...square,
      area: { ...SQUARE, x: left + square.x * PITCH.x, y: top + square.y * PITCH.y },
    }))
    .filter(({ area }) => area.x >= inner.x && area.x + area.width <= inner.x + inner.width)
    .filter(({ area }) => area.y >= inner.y && area.y + area.height <= inner.y + inner.height);
}

export function drawChart(
  context: CanvasRenderingContext2D,
  chart: SeenPanel<'map'>,
  here: number,
  ticks: number,
): void {
  fill(context, SHEET, COLOURS.line);
  fill(context, inset(SHEET, 1), COLOURS.night);
  fill(context, VIEW, COLOURS.abyss);
  for (let y = VIEW.y + 4; y < VIEW.y + VIEW.height; y += 8) {
    for (let x = VIEW.x + 4; x < VIEW.x + VIEW.width; x += 8) fill(context, rect(x, y, 1, 1), COLOURS.night);
  }

  const squares = squaresOf(chart);
  for (const { area, ways, scene, hasTrader } of squares) {
    const [x, y] = [area.x + 6, area.y + 4];
    for (const { direction, state } of ways) {
      const step = HALF_STEPS[direction];
      const stub = rect(
        Math.min(x, x + step.x),
        Math.min(y, y + step.y),
        Math.abs(step.x) + 1,
        Math.abs(step.y) + 1,
      );
      fill(context, stub, state === 'walked' ? COLOURS.slate : COLOURS.gold);
      if (state === 'unexplored')
        fill(context, rect(x + step.x * 1.2 - 1, Math.round(y + step.y * 1.1) - 1, 3, 3), COLOURS.gold);
    }
    const [sky, ground] = REGION_COLOURS[scene.sky];
    fill(context, inset(area, -1), scene.id === chart.cursor.id ? COLOURS.paper : COLOURS.abyss);
    fill(context, area, sky);
    fill(context, rect(area.x, area.y + 5, area.width, 4), ground);
    if (scene.rest !== '') sheet.draw(context, 'energy', x + 0.5, y + 1);
    if (hasTrader)
      sheet.draw(context, 'speech', x + (scene.rest === '' ? 0.5 : 7), y - (scene.rest === '' ? 0 : 4));
  }
  for (const { area, ways, scene } of squares) {
    const { x, y } = centreOf(area);
    for (const { direction, state } of ways.filter(
      (way) => way.state === 'locked' || way.state === 'guarded',
    )) {
      const step = HALF_STEPS[direction];
      sheet.draw(context, state === 'locked' ? 'padlock' : 'swords', x + step.x * 1.2, y + step.y * 1.2);
    }
    if (scene.id === here)
      context.drawImage(
        sheet.picture('hero'),
        0,
        0,
        13,
        12,
        area.x,
        area.y - 3 - (Math.floor(ticks / 30) % 2),
        13,
        12,
      );
  }
}
