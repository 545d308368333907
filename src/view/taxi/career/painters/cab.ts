import { CAB } from '../../../../model/taxi/career/tuning';
import { drawGhost } from '../../../core/drawGhost';
import { drawGlow } from '../../../core/glow';
import { scatter } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import type { SpriteStyle } from '../../../core/SpriteSheet';
import { SCREEN } from '../../layout';
import { drawHeadlights } from '../../painters/cars';
import { carSheet, itemSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';
import { drawTurned } from './traffic';

const LEAN_DEGREES_PER_PX = 4.5;
const TAIL_PX = CAB.length / 2 + 1;
const STREAKS = 16;

/** The ghost in a race, while it is on the same try at the same night. */
export function drawRival({ context, world, scroll, options: { ghost } }: CareerDrawContext): void {
  if (ghost?.place === world.roadNumber)
    drawGhost(context, carSheet.picture('taxi'), Math.round(ghost.x), Math.round(ghost.y) - scroll);
}

export function drawCab({ context, night, cabAt, ticks, blink }: CareerDrawContext): void {
  const { cab, meter } = night;
  const { x, y } = cabAt;
  if (cab.state === 'towed') {
    carSheet.draw(context, 'taxiWreck', x, y, { degrees: 15 });
    drawGlow(context, PALETTE.orange, x, y - 6, 26, 0.7);
    return itemSheet.draw(context, 'flame', x - 2, y - 12, { frame: ticks / 5 });
  }

  const degrees = cab.drift * LEAN_DEGREES_PER_PX * (cab.speed < 0 ? -1 : 1);
  const look: SpriteStyle = cab.safeTicks > 0 && blink ? { halo: PALETTE.white } : {};
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  drawHeadlights(context, { x: 0, y: 0 }, PALETTE.cream);
  if (cab.isBoosting) drawJets(context, ticks);
  context.restore();
  drawTurned(context, (style) => carSheet.picture('taxi', { ...look, ...style }), cabAt, degrees);

  const lamp = cab.speed < 0 ? PALETTE.white : PALETTE.red;
  for (const side of [-9, 9])
    drawGlow(context, lamp, x + side - degrees / 3, y + TAIL_PX, cab.isBraking ? 12 : 7);
  if (meter.ride === null) drawGlow(context, PALETTE.cream, x, y + 1, 12, 0.7);
  if (cab.body === 1) itemSheet.draw(context, 'flame', x + 3, y - 14, { frame: ticks / 5 });
}

/** From a cab at the origin. */
export function drawJets(context: CanvasRenderingContext2D, ticks: number): void {
  drawGlow(context, PALETTE.cyan, 0, TAIL_PX + 8, 26, 0.9);
  for (const side of [-6, 6]) {
    const length = 14 + Math.floor(scatter(ticks >> 1, side) * 9);
    for (const [width, share, colour] of [
      [6, 0.7, PALETTE.blue],
      [4, 1, PALETTE.cyan],
      [2, 0.6, PALETTE.white],
    ] as const) {
      context.fillStyle = colour;
      context.fillRect(side - width / 2, TAIL_PX, width, Math.round(length * share));
    }
  }
}

/** Lines of speed down both sides of the road. `rush` runs from 0 to 1. */
export function drawStreaks({ context, ticks, reducedMotion }: CareerDrawContext, rush: number): void {
  if (reducedMotion) return;
  context.fillStyle = `${PALETTE.ice}58`;
  for (let streak = 0; streak < STREAKS * rush; streak++) {
    const fall = ticks * 22 + scatter(streak) * SCREEN.height;
    const inset = Math.floor(scatter(streak, Math.floor(fall / SCREEN.height), 1) * 150);
    context.fillRect(
      streak % 2 === 0 ? inset : SCREEN.width - inset,
      (Math.round(fall) % SCREEN.height) - 30,
      1,
      60,
    );
  }
}
