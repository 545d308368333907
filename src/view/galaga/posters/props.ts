// Pieces of the posed pictures: the card, the side art and How to Play.
import type { Vector } from '../../../model/core/geometry';
import type { Seat } from '../../../model/core/seats';
import type { EnemyShotKind, WeaponKind } from '../../../model/galaga/kinds';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { ENEMY_SHOT_COLOURS, GEAR_COLOURS } from '../colours';
import { LIVERIES } from '../liveries';
import { effectSheet, fighterSheet, itemSheet, posterSheet } from '../sheets';

export function poseShip(context: CanvasRenderingContext2D, x: number, y: number, seat: Seat = 0): void {
  drawGlow(context, PALETTE.blue, x, y + 2, 14, 0.8);
  itemSheet.draw(context, 'thrust', x, y + 10);
  fighterSheet.draw(context, LIVERIES[seat].level, x, y);
}

export function poseHero(context: CanvasRenderingContext2D, x: number, y: number): void {
  drawGlow(context, PALETTE.blue, x, y, 28, 0.7);
  drawGlow(context, PALETTE.orange, x - 15, y + 9, 14);
  posterSheet.draw(context, 'hero', x, y);
}

export function poseShot(
  context: CanvasRenderingContext2D,
  kind: WeaponKind | EnemyShotKind,
  x: number,
  y: number,
  degrees = 0,
): void {
  drawGlow(context, { ...GEAR_COLOURS, ...ENEMY_SHOT_COLOURS }[kind], x, y, 7, 0.8);
  itemSheet.draw(context, kind, x, y, { degrees });
}

export function poseBurst(context: CanvasRenderingContext2D, x: number, y: number): void {
  drawGlow(context, PALETTE.orange, x, y, 20);
  effectSheet.draw(context, 'burst', x, y, { frame: 2 });
}

/** A picture around a point, at a whole number of times its size. */
export function drawEnlarged(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  { x, y }: Vector,
  times: number,
): void {
  const [width, height] = [picture.width * times, picture.height * times];
  context.drawImage(picture, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
}
