import { lerp, type Vector } from '../../model/core/geometry';
import { bake, withOpacity } from '../core/canvas';
import { drawGlow } from '../core/glow';
import { PALETTE } from '../core/palette';
import { PictureCache } from '../core/PictureCache';

const RING_COLOURS = [PALETTE.ice, PALETTE.teal, PALETTE.cyan, PALETTE.purple];
const RING_GAP_PX = 8;
const MOUTH_PX = 3;
const RISE_PX_PER_TICK = 0.5;
/** After its rings have risen this far, it looks as it did. */
const CYCLE_PX = RING_GAP_PX * RING_COLOURS.length;
/** Room for the lowest ring, which sags below the end of the cone. */
const SAG_PX = 7;

const cones = new PictureCache();

/** When fully open. */
interface Cone {
  readonly length: number;
  readonly width: number;
}

interface BeamShape extends Cone {
  readonly top: Vector;
  /** How far down it reaches, from 0 to 1. */
  readonly extent: number;
}

/** A tractor beam: a cone of light with rings that climb toward the boss. */
export function drawBeam(context: CanvasRenderingContext2D, beam: BeamShape, ticks: number): void {
  const { top, width, extent } = beam;
  const cone = conePicture(beam, Math.floor(ticks * RISE_PX_PER_TICK) % CYCLE_PX);
  const shown = Math.ceil(cone.height * extent);
  context.drawImage(cone, 0, 0, width, shown, Math.round(top.x - width / 2), Math.round(top.y), width, shown);
  drawGlow(context, PALETTE.cyan, top.x, top.y, 14);
}

export function* beamPictures(cone: Cone): Generator<ImageBitmap> {
  for (let risen = 0; risen < CYCLE_PX; risen++) yield conePicture(cone, risen);
}

function conePicture({ length, width }: Cone, risen: number): ImageBitmap {
  return cones.get(`${length} ${width} ${risen}`, () =>
    bake({ width, height: length + SAG_PX }, (context) => paintCone(context, { length, width }, risen)),
  );
}

function paintCone(context: CanvasRenderingContext2D, { length, width }: Cone, risen: number): void {
  const x = width / 2;
  const halfWidthAt = (down: number): number => Math.round(lerp(MOUTH_PX, width / 2, down / length));

  for (const [colour, share] of [
    [`${PALETTE.blue}50`, 1],
    [`${PALETTE.cyan}38`, 0.5],
  ] as const) {
    context.fillStyle = colour;
    for (let down = 0; down < length; down++) {
      const half = Math.floor(halfWidthAt(down) * share);
      context.fillRect(x - half, down, half * 2, 1);
    }
  }

  for (let ring = Math.ceil(risen / RING_GAP_PX); ring * RING_GAP_PX - risen < length; ring++) {
    const down = ring * RING_GAP_PX - risen;
    const half = halfWidthAt(down);
    const arc = (side: number, thickness: number): void => {
      for (let across = -half; across < half; across++) {
        const sag = (side * Math.sqrt(half * half - (across + 0.5) ** 2)) / 4.5;
        context.fillRect(x + across, Math.round(down + sag), 1, thickness);
      }
    };
    context.fillStyle = RING_COLOURS[ring % RING_COLOURS.length] ?? PALETTE.ice;
    withOpacity(context, 0.3, () => arc(-1, 1));
    withOpacity(context, 0.9, () => arc(1, half > 9 ? 2 : 1));
  }
}
