// What both arenas are built from: kerbs, paint and years of neglect.
import type { Rect, Vector } from '../../../model/core/geometry';
import { bakePixels, drawCentred, withOpacity } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds, cosmeticRandom, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import type { SpriteName } from '../../core/SpriteSheet';
import { inset } from '../../widgets/rects';
import { itemSheet, propSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import { lay } from './surfaces';

export const WHITE_PAINT = '#a9b3cf';
export const YELLOW_PAINT = '#d1a650';

const PATCHES = {
  grime: { size: { width: 150, height: 90 }, ramp: ['#16245e00', '#16245e14', '#16245e28'] },
  moss: { size: { width: 70, height: 40 }, ramp: ['#1d6b4a00', '#12333a40', '#12333a80', '#1d4a48b0'] },
  puddle: {
    size: { width: 64, height: 26 },
    ramp: ['#00000000', '#1a183390', '#2b4a8c', '#3563ad', '#4a80c6'],
  },
  oil: {
    size: { width: 76, height: 36 },
    ramp: ['#00000000', PALETTE.night, PALETTE.night, PALETTE.plum, '#4a2a78', PALETTE.lagoon],
  },
};
const GLINTS = [
  [-9, -2, 8],
  [-3, 0, 11],
  [-6, 2, 4],
] as const;
const patches = new PictureCache();

export function drawPatch(
  context: CanvasRenderingContext2D,
  kind: keyof typeof PATCHES,
  { x, y }: Vector,
): void {
  const { size, ramp } = PATCHES[kind];
  const variant = Math.floor(scatter(x, y) * 4);
  const picture = patches.get(`${kind} ${variant}`, () =>
    bakePixels(size, (column, row) => {
      const edge = Math.hypot((2 * column) / size.width - 1, (2 * row) / size.height - 1);
      const depth =
        0.35 - 1.5 * edge + 1.5 * clouds((column * 4) / size.width, (row * 4) / size.height, variant);
      return ditheredStep(ramp, 1.4 * depth, column, row);
    }),
  );
  drawCentred(context, picture, x, y);
}

export function drawPavement(context: CanvasRenderingContext2D, area: Rect): void {
  const { x, y, width, height } = area;
  fill(context, '#1a183380', x - 1, y - 1, width + 4, height + 6);
  fill(context, '#4f4260', x, y, width, height + 4);
  fill(context, '#a99c9f', x, y, width, height);
  lay(context, 'paving', inset(area, 3));
}

/** A prop on its shadow. */
export function stand(
  context: CanvasRenderingContext2D,
  name: SpriteName<typeof propSheet>,
  { x, y }: Vector,
): void {
  const { width, height } = propSheet.picture(name);
  fillOval(context, '#0b0a1a70', { x: x + 2, y: y + height / 2 - 1 }, width / 2 + 2, 3);
  propSheet.draw(context, name, x, y, { flip: name === 'car' });
}

/** Paint that has worn through in places. */
export function drawPaint(context: CanvasRenderingContext2D, colour: string, area: Rect): void {
  context.fillStyle = colour;
  for (let y = area.y; y < area.y + area.height; y++) {
    let start = area.x;
    for (let x = area.x; x <= area.x + area.width; x++) {
      const isWorn = x === area.x + area.width || scatter(x, y, 5) < 0.5 * scatter(x >> 3, y >> 2) ** 2;
      if (!isWorn) continue;
      context.fillRect(start, y, x - start, 1);
      start = x + 1;
    }
  }
}

export function drawCrack(
  context: CanvasRenderingContext2D,
  from: Vector,
  angle: number,
  lengthPx: number,
): void {
  const random = cosmeticRandom(Math.round(from.x * 7 + from.y));
  let { x, y } = from;
  for (let step = 0; step < lengthPx; step++) {
    const turn = angle + 1.8 * (scatter(step >> 2, Math.round(from.x)) - 0.5);
    x += Math.cos(turn);
    y += Math.sin(turn) * 0.7;
    fill(context, '#ffffff28', Math.round(x), Math.round(y) + 1, 1, 1);
    fill(context, '#211f3f', Math.round(x), Math.round(y), 1, 1);
    if (random() < 0.035) drawCrack(context, { x, y }, angle + 2 * random() - 1, (lengthPx - step) / 2);
  }
}

/** Scatters stains, cracks and rubbish, as thickly in a large area as in a small one. */
export function drawNeglect(context: CanvasRenderingContext2D, area: Rect, seed: number): void {
  const random = cosmeticRandom(seed);
  const strew = (perScreen: number, draw: (place: Vector) => void): void => {
    for (let left = (perScreen * area.width * area.height) / (480 * 360); left > 0; left--) {
      draw({ x: Math.round(area.x + random() * area.width), y: Math.round(area.y + random() * area.height) });
    }
  };
  const style = (): { frame: number; flip: boolean } => ({ frame: random() * 6, flip: random() < 0.5 });

  strew(8, (place) => drawPatch(context, 'grime', place));
  strew(11, (place) => drawCrack(context, place, random() * 7, 20 + random() * 50));
  strew(4, (place) => {
    drawPatch(context, 'moss', place);
    for (let tuft = 0; tuft < 4; tuft++) {
      propSheet.draw(context, 'weeds', place.x + 30 * random() - 15, place.y + 16 * random() - 8, style());
    }
  });
  strew(3, (place) => {
    drawPatch(context, 'puddle', place);
    for (const [x, y, width] of GLINTS) fill(context, '#c2f9ff90', place.x + x, place.y + y, width, 1);
  });
  withOpacity(context, 0.6, () => strew(4, ({ x, y }) => itemSheet.draw(context, 'splat', x, y, style())));
  withOpacity(context, 0.75, () => strew(26, ({ x, y }) => propSheet.draw(context, 'litter', x, y, style())));
  strew(14, ({ x, y }) => propSheet.draw(context, 'rubble', x, y, style()));
  strew(2, ({ x, y }) => propSheet.draw(context, 'tyre', x, y, style()));
  strew(3, ({ x, y }) => propSheet.draw(context, 'cone', x, y, style()));
}
