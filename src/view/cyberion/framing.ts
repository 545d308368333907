import type { Rect, Size } from '../../model/core/geometry';
import { FIELD } from '../../model/cyberion/tuning';
import { bakePixels } from '../core/canvas';
import type { Framing } from '../GameLook';
import type { Placement } from '../placement';
import { COLOURS } from './colours';
import { fill } from './painters/fill';

/** A wide window may crop the picture, but never to fewer rows than this. */
const LEAST_ROWS = 176;

const TILE_PIXELS = 16;

function place({ width, height }: Size): Placement {
  const scale = Math.min(width / FIELD.width, height / LEAST_ROWS);
  return { x: (width - FIELD.width * scale) / 2, y: (height - FIELD.height * scale) / 2, scale };
}

/** The two white lines, which only a window taller than the picture has. */
export function edgeLinesIn(visible: Rect): Rect[] {
  if (visible.y >= 0) return [];
  return [-1, FIELD.height].map((y) => ({ x: 0, y, width: FIELD.width, height: 1 }));
}

/** Leaded panes, with a bead where the leads cross. */
function tileColourAt(x: number, y: number): string {
  const half = TILE_PIXELS / 2;
  const [across, down] = [Math.abs(x - half), Math.abs(y - half)];
  if (across + down === half) return across === 0 || down === 0 ? COLOURS.line : '#262e52';
  if (across + down > half) return '#10152b';
  return x < half && y < half && across + down === half - 2 ? '#222a4c' : COLOURS.night;
}

export const framing: Framing = {
  place,
  drawSurround(context, visible) {
    const tile = bakePixels({ width: TILE_PIXELS, height: TILE_PIXELS }, tileColourAt);
    fill(context, visible, context.createPattern(tile, 'repeat') ?? COLOURS.night);
    for (const line of edgeLinesIn(visible)) fill(context, line, COLOURS.white);
  },
};

/** The same placing with one flat colour all round, for the splash and the loading screen. */
export function plainFraming(colour: string): Framing {
  return { place, drawSurround: (context, visible) => fill(context, visible, colour) };
}
