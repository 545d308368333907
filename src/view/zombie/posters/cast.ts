// The figures, posed for a poster.
import type { Vector } from '../../../model/core/geometry';
import type { Seat } from '../../../model/core/seats';
import type { GunKind } from '../../../model/zombie/kinds';
import { PLAYER } from '../../../model/zombie/tuning';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { drawHero, OUTFITS } from '../painters/player';
import { drawShadow, type Figure } from '../painters/zombies';
import { figureSheet, itemSheet } from '../sheets';

export const RIGHT: Vector = { x: 1, y: 0 };

/** A figure, and where its feet are. */
export type Extra = readonly [figure: Figure, x: number, y: number];

export function poseCrowd(context: CanvasRenderingContext2D, extras: readonly Extra[], flip = false): void {
  for (const [figure, x, y] of extras.toSorted((a, b) => a[2] - b[2])) {
    const { width, height } = figureSheet.picture(figure);
    drawShadow(context, { x, y }, width);
    figureSheet.draw(context, figure, x, y - height / 2, {
      frame: figure.endsWith('Attacking') ? 0 : x,
      flip,
    });
  }
}

export function poseShooter(
  context: CanvasRenderingContext2D,
  gun: GunKind,
  place: Vector,
  seat: Seat = 0,
): void {
  const muzzleX = place.x + PLAYER.muzzlePx + 4;
  drawGlow(context, gun === 'laser' ? PALETTE.blue : PALETTE.orange, muzzleX, place.y, 22, 0.7);
  drawHero(context, place, { outfit: OUTFITS[seat], gun, heading: RIGHT, stride: 0 });
  itemSheet.draw(context, gun === 'laser' ? 'laserFlash' : 'flash', muzzleX, place.y);
}
