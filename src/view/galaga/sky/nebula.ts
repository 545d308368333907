import type { Size } from '../../../model/core/geometry';
import { bake, bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';

export interface Nebula {
  readonly seed: number;
  /** The colour of the wide, dim gas, and of the wisps that light it. */
  readonly gas: string;
  readonly wisps: string;
}

const CLOUD_PX = 96;
const GAS_OPACITIES = ['00', '24', '48', '70', '98', 'c0'];
const WISP_OPACITIES = ['00', '12', '24', '3a', '54'];
/** Dithering hides the steps between samples this far apart. */
const SAMPLE_PX = 2;
const DUST_ODDS = 0.006;

const nebulae = new PictureCache();

/** Deep space, with no seam between its bottom and its top. `brightness` is 1 behind the play. */
export function nebulaPicture(size: Size, nebula: Nebula, brightness = 1): HTMLCanvasElement {
  return nebulae.get(JSON.stringify([size, nebula, brightness]), () => bakeNebula(size, nebula, brightness));
}

function bakeNebula(size: Size, { seed, gas, wisps }: Nebula, brightness: number): HTMLCanvasElement {
  const gasAt = sampleClouds(size, seed);
  const wispAt = sampleClouds(size, seed + 1);
  const thicknessAt = (x: number, y: number): number => (gasAt(x, y) - 0.34) * 2.4 * brightness;

  const gasRamp = GAS_OPACITIES.map((opacity) => gas + opacity);
  const wispRamp = WISP_OPACITIES.map((opacity) => wisps + opacity);
  const gasLayer = bakePixels(size, (x, y) => {
    const thickness = thicknessAt(x, y);
    if (scatter(x, y, seed) < DUST_ODDS * (0.5 + thickness)) return PALETTE.slate;
    return ditheredStep(gasRamp, thickness, x, y);
  });
  const wispLayer = bakePixels(size, (x, y) => {
    const thickness = thicknessAt(x, y) - 0.25;
    if (thickness <= 0) return undefined;
    const ridge = 1 - Math.abs(wispAt(x, y) - 0.5) * 6;
    return ditheredStep(wispRamp, ridge * thickness * 1.5, x, y);
  });
  return bake(size, (context) => {
    context.fillStyle = PALETTE.ink;
    context.fillRect(0, 0, size.width, size.height);
    context.drawImage(gasLayer, 0, 0);
    context.drawImage(wispLayer, 0, 0);
  });
}

function sampleClouds({ width, height }: Size, seed: number): (x: number, y: number) => number {
  const period = Math.max(1, Math.round(height / CLOUD_PX));
  const columns = Math.ceil(width / SAMPLE_PX);
  const samples = new Float32Array(columns * Math.ceil(height / SAMPLE_PX)).map((_, at) => {
    const across = ((at % columns) * SAMPLE_PX) / CLOUD_PX;
    const down = (Math.floor(at / columns) * SAMPLE_PX * period) / height;
    // Shearing the clouds makes them stream across the sky.
    return clouds(across, down + across / 2, seed, period);
  });
  return (x, y) => samples[Math.floor(y / SAMPLE_PX) * columns + Math.floor(x / SAMPLE_PX)] ?? 0;
}
