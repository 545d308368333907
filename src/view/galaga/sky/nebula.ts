import type { Size } from '../../../model/core/geometry';
import { bake, bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';

export interface Nebula {
  readonly seed: number;
  /** The colour of the wide, dim gas, and of the wisps that light it. */
  readonly gas: string;
  readonly wisps: string;
}

const CLOUD_PX = 96;
const GAS_OPACITIES = ['00', '24', '48', '70', '98', 'c0'];
const WISP_OPACITIES = ['00', '12', '24', '3a', '54'];
const DUST_ODDS = 0.006;

/** Deep space, with no seam between its bottom and its top. `brightness` is 1 behind the play. */
export function bakeNebula(size: Size, { seed, gas, wisps }: Nebula, brightness = 1): HTMLCanvasElement {
  const rows = Math.max(1, Math.round(size.height / CLOUD_PX));
  const cloudAt = (x: number, y: number, layer: number): number =>
    // Shearing the clouds makes them stream across the sky.
    clouds(x / CLOUD_PX, (y / size.height) * rows + x / CLOUD_PX / 2, seed + layer, rows);
  const density = new Float32Array(size.width * size.height).map(
    (_, at) => (cloudAt(at % size.width, Math.floor(at / size.width), 0) - 0.34) * 2.4 * brightness,
  );

  const gasLayer = bakePixels(size, (x, y) => {
    const thickness = density[y * size.width + x] ?? 0;
    if (scatter(x, y, seed) < DUST_ODDS * (0.5 + thickness)) return PALETTE.slate;
    return gas + ditheredStep(GAS_OPACITIES, thickness, x, y);
  });
  const wispLayer = bakePixels(size, (x, y) => {
    const thickness = (density[y * size.width + x] ?? 0) - 0.25;
    if (thickness <= 0) return undefined;
    const ridge = 1 - Math.abs(cloudAt(x, y, 1) - 0.5) * 6;
    return wisps + ditheredStep(WISP_OPACITIES, ridge * thickness * 1.5, x, y);
  });
  return bake(size, (context) => {
    context.fillStyle = PALETTE.ink;
    context.fillRect(0, 0, size.width, size.height);
    context.drawImage(gasLayer, 0, 0);
    context.drawImage(wispLayer, 0, 0);
  });
}
