import { clamp } from '../../../model/core/geometry';
import { bake, bakePixels, withOpacity } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawGlow } from '../../core/glow';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { VIEWPORT } from '../layout';
import { drawFigure } from '../painters/figures';
import { paintBough, paintPagoda, paintRidge, paintRoofs } from '../posters/scenery';
import { nightSheet } from '../sheets';

const DELAY_TICKS = 20;
const FADE_TICKS = 24;
const RISE_TICKS = 200;
const ROOFS_Y = VIEWPORT.height - 20;
const MIDDLE_X = VIEWPORT.width / 2;
const SUN_RADIUS = 30;
const SKY = [PALETTE.navy, PALETTE.cobalt, PALETTE.purple, PALETTE.pink, PALETTE.peach, PALETTE.cream];
const SUN = [PALETTE.red, PALETTE.orange, PALETTE.gold, PALETTE.cream];
const ONLOOKERS = [
  ['ox', -132],
  ['hare', -110],
  ['fox', -90],
  ['monster', -70],
  ['drummer', 76],
  ['target', 96],
] as const;

const pictures = new PictureCache();

/** The end of Shadow: the sun comes up on Sakura and Yoru, unmasked, with all the night's company on the roof. */
export function drawDawn(context: CanvasRenderingContext2D, ticks: number): void {
  if (ticks <= DELAY_TICKS) return;
  const sunY = ROOFS_Y - 10 - 52 * clamp(ticks / RISE_TICKS, 0, 1) ** 0.5;
  context.save();
  context.translate(VIEWPORT.x, VIEWPORT.y);
  withOpacity(context, (ticks - DELAY_TICKS) / FADE_TICKS, () => {
    context.drawImage(pictures.get('sky', bakeSky), 0, 0);
    drawGlow(context, PALETTE.orange, MIDDLE_X, sunY, 80, 0.4);
    context.drawImage(pictures.get('sun', bakeSun), MIDDLE_X - SUN_RADIUS, Math.round(sunY) - SUN_RADIUS);
    context.drawImage(
      pictures.get('land', () => bake(VIEWPORT, paintLand)),
      0,
      0,
    );
    drawBirds(context, ticks);
    drawCompany(context, ticks);
  });
  context.restore();
}

function drawCompany(context: CanvasRenderingContext2D, ticks: number): void {
  const y = ROOFS_Y - 4;
  for (const [role, offset] of ONLOOKERS) {
    const hop = Math.abs(Math.sin(ticks / 9 + offset)) * 3;
    drawFigure(context, role, offset < 0 ? 'right' : 'left', { x: MIDDLE_X + offset, y: y - hop });
  }
  nightSheet.draw(context, 'sleeper', MIDDLE_X + 122, y, { frame: ticks / 45 });
  nightSheet.draw(context, 'snore', MIDDLE_X + 127, y - 9, { frame: ticks / 30 });
  const isBowing = ticks % 120 > 60;
  drawFigure(context, 'player', 'right', { x: MIDDLE_X - 14, y });
  drawFigure(context, 'rival', 'left', { x: MIDDLE_X + 14, y }, { degrees: isBowing ? -30 : 0 });
}

function drawBirds(context: CanvasRenderingContext2D, ticks: number): void {
  context.fillStyle = PALETTE.plum;
  for (let bird = 0; bird < 7; bird++) {
    const x = Math.round((scatter(bird, 0) * 90 + ticks / 3 + 40) % VIEWPORT.width);
    const y = Math.round(104 + scatter(bird, 1) * 36);
    const wing = Math.sin(ticks / 7 + bird) > 0 ? -1 : 1;
    context.fillRect(x, y, 1, 1);
    for (const side of [-2, 1]) context.fillRect(x + side, y + wing, 2, 1);
  }
}

function bakeSky(): ImageBitmap {
  return bakePixels(VIEWPORT, (x, y) =>
    ditheredStep(SKY, y / ROOFS_Y + (clouds(x / 90, y / 9, 2) - 0.5) * 0.25, x, y),
  );
}

function bakeSun(): ImageBitmap {
  return bakePixels({ width: 2 * SUN_RADIUS, height: 2 * SUN_RADIUS }, (x, y) =>
    Math.hypot(x + 0.5 - SUN_RADIUS, y + 0.5 - SUN_RADIUS) > SUN_RADIUS
      ? undefined
      : ditheredStep(SUN, 0.9 - y / SUN_RADIUS / 2.2, x, y),
  );
}

function paintLand(context: CanvasRenderingContext2D): void {
  const { width, height } = VIEWPORT;
  paintRidge(context, VIEWPORT, height - 32, 18, PALETTE.purple);
  paintRidge(context, VIEWPORT, height - 22, 12, PALETTE.violet);
  paintPagoda(context, { x: 24, y: ROOFS_Y }, 6);
  paintPagoda(context, { x: width - 28, y: ROOFS_Y }, 4);
  paintRoofs(context, width, ROOFS_Y);
  paintBough(context, { x: -4, y: 8 }, { x: 70, y: 16 }, 10);
  paintBough(context, { x: width + 4, y: 12 }, { x: -66, y: 12 }, 10);
}
