// The village at dusk, in pieces that the card and the backdrop both arrange.
import type { Size, Vector } from '../../../model/core/geometry';
import { bakePixels, drawCentred } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawGlow } from '../../core/glow';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { tileSheet } from '../sheets';

const SKY = [
  PALETTE.night,
  PALETTE.plum,
  '#45207a',
  PALETTE.violet,
  '#9c3a9c',
  PALETTE.magenta,
  '#f0707c',
  PALETTE.orange,
];
const BLOSSOM = [PALETTE.violet, PALETTE.magenta, PALETTE.pink, PALETTE.pink, PALETTE.white];
const MOON = [PALETTE.tan, PALETTE.peach, PALETTE.cream, PALETTE.white];

export function paintSky(context: CanvasRenderingContext2D, size: Size, horizon: number): void {
  const sky = bakePixels(size, (x, y) => {
    const height = y / horizon;
    if (height < 0.5 && scatter(x, y, 9) < 0.004) return PALETTE.mist;
    return ditheredStep(
      SKY,
      height * height * 0.6 + height * 0.4 + (clouds(x / 90, y / 9, 2) - 0.5) * 0.25,
      x,
      y,
    );
  });
  context.drawImage(sky, 0, 0);
}

export function paintMoon(context: CanvasRenderingContext2D, at: Vector, radius: number): void {
  drawGlow(context, PALETTE.pink, at.x, at.y, radius * 2.2, 0.45);
  const moon = bakePixels({ width: radius * 2, height: radius * 2 }, (x, y) => {
    if (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) > radius) return undefined;
    return ditheredStep(MOON, 0.45 + clouds(x / 9, y / 9, 4) * 0.9 - (x + y) / radius / 7, x, y);
  });
  drawCentred(context, moon, at.x, at.y);
}

/** A line of hills that stands on `base` and fills all below it. */
export function paintRidge(
  context: CanvasRenderingContext2D,
  size: Size,
  base: number,
  height: number,
  colour: string,
): void {
  context.fillStyle = colour;
  for (let x = 0; x < size.width; x++) {
    const top = Math.round(base - height * (clouds(x / (height * 1.6), 0, Math.round(height)) * 2 - 0.4));
    context.fillRect(x, top, 1, size.height - top);
  }
}

/** `foot` is the middle of its base. */
export function paintPagoda(context: CanvasRenderingContext2D, foot: Vector, storeys: number): void {
  const bar = (colour: string, y: number, halfWidth: number, height: number): void => {
    context.fillStyle = colour;
    context.fillRect(Math.round(foot.x) - halfWidth, Math.round(y), halfWidth * 2, height);
  };
  for (let storey = 0; storey < storeys; storey++) {
    const floor = foot.y - storey * 14;
    const half = 6 + (storeys - storey) * 2;
    bar(PALETTE.maroon, floor - 8, half, 8);
    bar(PALETTE.gold, floor - 6, half - 3, 4);
    for (let post = half - 6; post > 0; post -= 4) {
      bar(PALETTE.maroon, floor - 6, post, 4);
      bar(PALETTE.orange, floor - 6, post - 1, 4);
    }
    bar(PALETTE.ink, floor - 11, half + 9, 2);
    bar(PALETTE.ink, floor - 9, half + 7, 1);
    for (let row = 0; row < 4; row++)
      bar(row === 3 ? PALETTE.slate : PALETTE.dusk, floor - 11 - row, half + 6 - row * 2, 1);
  }
  bar(PALETTE.gold, foot.y - storeys * 14 - 9, 1, 9);
}

/** A street of the game's own houses, from one side to the other. */
export function paintRoofs(context: CanvasRenderingContext2D, width: number, top: number): void {
  for (let x = 0; x < width; x += 16) {
    context.drawImage(tileSheet.picture('houseTop'), x, top);
    context.drawImage(tileSheet.picture('houseFace', { frame: scatter(x, top) * 3 }), x, top + 12);
  }
  context.fillStyle = PALETTE.silver;
  context.fillRect(0, top, width, 1);
  context.fillStyle = PALETTE.ink;
  context.fillRect(0, top - 1, width, 1);
}

/** A bough in bloom that reaches from `root` by `reach`, and droops on the way. */
export function paintBough(
  context: CanvasRenderingContext2D,
  root: Vector,
  reach: Vector,
  radius: number,
): void {
  const along = (share: number): Vector => ({
    x: root.x + reach.x * share,
    y: root.y + reach.y * share * share + Math.sin(share * 7) * 2,
  });
  context.fillStyle = PALETTE.umber;
  for (let share = 0; share < 1; share += 0.01) {
    const { x, y } = along(share);
    context.fillRect(Math.round(x), Math.round(y), 2, Math.ceil((radius / 2) * (1 - share)));
  }
  for (let cluster = 0; cluster < 9; cluster++) {
    const { x, y } = along(cluster / 8);
    const aside = (cluster % 2 === 0 ? -1 : 1.2) * radius * (0.5 + scatter(cluster, root.y) * 0.5);
    drawCentred(context, bakeCluster(Math.round(radius * (1.15 - cluster / 20)), cluster), x, y + aside);
  }
}

function bakeCluster(radius: number, seed: number): ImageBitmap {
  return bakePixels({ width: radius * 2, height: radius * 2 }, (x, y) => {
    const lump = scatter(x >> 1, y >> 1, seed);
    if (Math.hypot(x - radius, (y - radius) * 1.25) > radius * (0.6 + lump * 0.45)) return undefined;
    return BLOSSOM[Math.round(Math.min(4, Math.max(0, 3.4 - ((x * 0.4 + y) / radius) * 1.5 + lump * 1.5)))];
  });
}
