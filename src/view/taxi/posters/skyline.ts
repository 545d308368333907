import type { Size } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { Brush } from '../city/Brush';
import { carSheet } from '../sheets';

const SKY = [PALETTE.ink, PALETTE.night, PALETTE.plum, PALETTE.violet, PALETTE.magenta] as const;
/** Where each lies on the moon, and its size, as shares of the moon's radius. */
const CRATERS = [
  [0.3, 0.35, 0.28],
  [-0.4, -0.1, 0.16],
  [0.35, -0.45, 0.1],
  [-0.2, 0.6, 0.08],
] as const;
const SIGNS = ['HOTEL', 'JAZZ', 'BAR', 'EAT', 'CLUB', 'OPEN'] as const;
const NEONS = [PALETTE.magenta, PALETTE.cyan, PALETTE.orange, PALETTE.teal] as const;

/** The city from the side, above a wet street `streetPx` deep. Only the night's own sky has stars and a moon. Gives the brush, for more to be added. */
export function paintSkyline(
  context: CanvasRenderingContext2D,
  size: Size,
  streetPx: number,
  sky: readonly string[] = SKY,
): Brush {
  const brush = new Brush(context, size, 4);
  const ground = size.height - streetPx;
  paintSky(brush, ground, sky);
  paintTowers(brush, ground, PALETTE.plum, 0.75, false);
  paintTowers(brush, ground, PALETTE.night, 0.55, true);

  brush.box(PALETTE.ink, 0, ground, size.width, streetPx);
  brush.box(PALETTE.slate, 0, ground, size.width, 1);
  brush.box(PALETTE.dusk, 0, ground + 1, size.width, 2);
  for (let x = 3; x < size.width; x += brush.between(7, 18)) {
    const colour = brush.pick(NEONS);
    for (let y = ground + 4; y < size.height; y += 2)
      brush.box(`${colour}48`, x + brush.between(-2, 2), y, brush.between(2, 6), 1);
  }
  return brush;
}

/** The taxi from the side, facing right, with its wheels on `ground`. */
export function poseTaxi(brush: Brush, x: number, ground: number): void {
  const { context } = brush;
  for (let ahead = 0; ahead < 48; ahead += 2) {
    withOpacity(context, 0.5 * (1 - ahead / 48), () =>
      brush.box(PALETTE.cream, x + 32 + ahead, ground - 14 - ahead / 8, 2, 4 + ahead / 3),
    );
  }
  brush.oval(`${PALETTE.gold}30`, x, ground + 1, 34, 3);
  brush.glow(PALETTE.red, x - 33, ground - 12, 10, 1);
  carSheet.draw(context, 'hero', x, ground - 14);
  brush.glow(PALETTE.cream, x - 2, ground - 26, 10, 0.6);
}

function paintSky(brush: Brush, ground: number, sky: readonly string[]): void {
  const band = ground / sky.length;
  for (const [index, colour] of sky.entries()) {
    brush.box(colour, 0, index * band, brush.width, ground);
    for (const lead of [2, 5]) brush.box(`${colour}90`, 0, index * band - lead, brush.width, 1);
  }
  if (sky !== SKY) return;
  brush.flecks(`${PALETTE.mist}a0`, (brush.width * brush.height) / 500);

  const moon = {
    x: Math.round(brush.width * 0.93),
    y: Math.round(ground * 0.16),
    radius: Math.min(12, Math.round(ground / 8)),
  };
  brush.glow(PALETTE.purple, moon.x, moon.y, moon.radius * 3, 0.7);
  brush.oval(PALETTE.cream, moon.x, moon.y, moon.radius, moon.radius);
  for (const [x, y, size] of CRATERS) {
    const radius = Math.ceil(size * moon.radius);
    brush.oval(`${PALETTE.tan}90`, moon.x + x * moon.radius, moon.y + y * moon.radius, radius, radius);
  }
}

function paintTowers(brush: Brush, ground: number, colour: string, tallest: number, isNear: boolean): void {
  for (let x = -4; x < brush.width;) {
    const width = brush.between(14, isNear ? 30 : 22);
    const top = ground - brush.between(Math.round(ground * tallest * 0.45), Math.round(ground * tallest));
    brush.box(colour, x, top, width, ground - top);
    brush.box(colour, x + 3, top - 3, width - 8, 3);
    brush.box(colour, x + 5, top - brush.between(3, 10), 1, 10);
    brush.box(`${PALETTE.purple}50`, x, top, 1, ground - top);
    for (let y = top + 3; y < ground - 3; y += isNear ? 5 : 4) {
      for (let left = x + 3; left < x + width - 3; left += isNear ? 4 : 3) {
        if (!brush.chance(0.36)) continue;
        const light = isNear
          ? brush.pick([PALETTE.gold, PALETTE.clay, PALETTE.tan, PALETTE.lagoon])
          : PALETTE.purple;
        brush.box(light, left, y, isNear ? 2 : 1, 2);
      }
    }
    if (isNear && ground - top > 50 && brush.chance(0.6))
      paintSign(brush, x + 3, brush.between(top + 6, ground - 44));
    x += width + brush.between(0, isNear ? 7 : 2);
  }
}

function paintSign(brush: Brush, x: number, y: number): void {
  const text = brush.pick(SIGNS);
  const colour = brush.pick(NEONS);
  brush.box(colour, x, y, 9, text.length * 6 + 5);
  brush.box(PALETTE.ink, x + 1, y + 1, 7, text.length * 6 + 3);
  brush.glow(colour, x + 4, y + text.length * 3, 22, 0.7);
  for (const [row, letter] of text.split('').entries())
    TINY_FONT.draw(brush.context, letter, x + 4.5, y + 3 + row * 6, { align: 'centre' });
}
