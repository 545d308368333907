import { lerp, type Size } from '../../../model/core/geometry';
import { bake } from '../../core/canvas';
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
const GAS_OPACITIES = [0, 0.14, 0.28, 0.44, 0.6, 0.75];
const WISP_OPACITIES = [0, 0.07, 0.14, 0.23, 0.33];
/** Clouds are slow to work out and have no detail this fine, so the pixels between samples are blended. */
const SAMPLE_PX = 8;
const AREA_PER_DUST_MOTE = 180;
const DITHER_PX = 4;
/** The level at which each pixel of a tile changes over to the next shade (a Bayer matrix). */
const THRESHOLDS = Float32Array.from(
  [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5],
  (n) => (n + 0.5) / 16,
);

const nebulae = new PictureCache();

/** Deep space, with no seam between its bottom and its top. `brightness` is 1 behind the play. */
export function nebulaPicture(size: Size, nebula: Nebula, brightness = 1): ImageBitmap {
  return nebulae.get(JSON.stringify([size, nebula, brightness]), () => bakeNebula(size, nebula, brightness));
}

function bakeNebula(size: Size, { seed, gas, wisps }: Nebula, brightness: number): ImageBitmap {
  const { width, height } = size;
  const gasRow = sampleClouds(size, seed);
  const wispRow = sampleClouds(size, seed + 1);
  const shades = shadesOf(gas, wisps);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++)
    paintRow(pixels.subarray(y * width, (y + 1) * width), y, gasRow(y), wispRow(y), shades, brightness);

  return bake(size, (context) => {
    context.putImageData(image, 0, 0);
    context.fillStyle = PALETTE.slate;
    for (let mote = 0; mote < (width * height) / AREA_PER_DUST_MOTE; mote++)
      context.fillRect(
        Math.floor(scatter(mote, 0, seed) * width),
        Math.floor(scatter(mote, 1, seed) * height),
        1,
        1,
      );
  });
}

/** This runs at launch, before the engine has compiled it, so it is plain arithmetic with no calls. */
function paintRow(
  row: Uint32Array,
  y: number,
  gas: Float32Array,
  wisps: Float32Array,
  shades: Uint32Array,
  brightness: number,
): void {
  const gasSteps = GAS_OPACITIES.length - 1;
  const wispSteps = WISP_OPACITIES.length - 1;
  const ditherRow = (y % DITHER_PX) * DITHER_PX;
  for (let x = 0; x < row.length; x++) {
    const at = (x / SAMPLE_PX) | 0;
    const share = x / SAMPLE_PX - at;
    const thickness = ((gas[at] ?? 0) * (1 - share) + (gas[at + 1] ?? 0) * share - 0.34) * 2.4 * brightness;
    const wisp = (wisps[at] ?? 0) * (1 - share) + (wisps[at + 1] ?? 0) * share;
    const light = thickness > 0.25 ? (1 - Math.abs(wisp - 0.5) * 6) * (thickness - 0.25) * 1.5 : 0;
    const threshold = THRESHOLDS[ditherRow + (x % DITHER_PX)] ?? 0;
    const gasStep = thickness <= 0 ? 0 : thickness >= 1 ? gasSteps : (thickness * gasSteps + threshold) | 0;
    const wispStep = light <= 0 ? 0 : light >= 1 ? wispSteps : (light * wispSteps + threshold) | 0;
    row[x] = shades[gasStep * (wispSteps + 1) + wispStep] ?? 0;
  }
}

/** For any row of pixels, the clouds' thickness at each column of samples. */
function sampleClouds({ width, height }: Size, seed: number): (y: number) => Float32Array {
  const period = Math.max(1, Math.round(height / CLOUD_PX));
  const rows = Array.from({ length: Math.ceil(height / SAMPLE_PX) + 1 }, (_, row) =>
    new Float32Array(Math.ceil(width / SAMPLE_PX) + 1).map((_, column) => {
      const across = (column * SAMPLE_PX) / CLOUD_PX;
      // Shearing the clouds makes them stream across the sky.
      return clouds(across, (row * SAMPLE_PX * period) / height + across / 2, seed, period);
    }),
  );
  return (y) => {
    const [above = new Float32Array(), below = above] = rows.slice(Math.floor(y / SAMPLE_PX));
    return above.map((value, column) => lerp(value, below[column] ?? 0, (y % SAMPLE_PX) / SAMPLE_PX));
  };
}

/** Each step of the wisps over each step of the gas, as pixels. */
function shadesOf(gas: string, wisps: string): Uint32Array {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const shade = (gasOpacity: number, wispOpacity: number): number[] => [
    ...[1, 3, 5].map((at) =>
      lerp(lerp(channel(PALETTE.ink, at), channel(gas, at), gasOpacity), channel(wisps, at), wispOpacity),
    ),
    255,
  ];
  const bytes = GAS_OPACITIES.flatMap((ofGas) => WISP_OPACITIES.flatMap((ofWisps) => shade(ofGas, ofWisps)));
  return new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
}
