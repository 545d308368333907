import { lerp, type Vector } from '../../model/core/geometry';
import { withOpacity } from '../core/canvas';
import { drawGlow } from '../core/glow';
import { PALETTE } from '../core/palette';

const RING_COLOURS = [PALETTE.ice, PALETTE.teal, PALETTE.cyan, PALETTE.purple];
const RING_GAP_PX = 8;
const MOUTH_PX = 3;
const RISE_PX_PER_TICK = 0.5;

export interface BeamShape {
  readonly top: Vector;
  /** When fully open. */
  readonly length: number;
  readonly width: number;
  /** How far down it reaches, from 0 to 1. */
  readonly extent: number;
}

/** A tractor beam: a cone of light with rings that climb toward the boss. */
export function drawBeam(context: CanvasRenderingContext2D, beam: BeamShape, ticks: number): void {
  const x = Math.round(beam.top.x);
  const y = Math.round(beam.top.y);
  const reach = beam.length * beam.extent;
  const halfWidthAt = (down: number): number =>
    Math.round(lerp(MOUTH_PX, beam.width / 2, down / beam.length));

  for (let down = 0; down < reach; down++) {
    const half = halfWidthAt(down);
    context.fillStyle = `${PALETTE.blue}50`;
    context.fillRect(x - half, y + down, half * 2, 1);
    context.fillStyle = `${PALETTE.cyan}38`;
    context.fillRect(x - (half >> 1), y + down, (half >> 1) * 2, 1);
  }

  const risen = ticks * RISE_PX_PER_TICK;
  for (let ring = Math.ceil(risen / RING_GAP_PX); ring * RING_GAP_PX - risen < reach; ring++) {
    const down = ring * RING_GAP_PX - risen;
    const half = halfWidthAt(down);
    const arc = (side: number, thickness: number): void => {
      for (let across = -half; across < half; across++) {
        const sag = (side * Math.sqrt(half * half - (across + 0.5) ** 2)) / 4.5;
        context.fillRect(x + across, Math.round(y + down + sag), 1, thickness);
      }
    };
    context.fillStyle = RING_COLOURS[ring % RING_COLOURS.length] ?? PALETTE.ice;
    withOpacity(context, 0.3, () => arc(-1, 1));
    withOpacity(context, 0.9, () => arc(1, half > 9 ? 2 : 1));
  }
  drawGlow(context, PALETTE.cyan, x, y, 14);
}
