import { clamp, type Size } from '../../../model/core/geometry';
import { ditheredStep } from '../../core/dither';
import type { Steps } from '../../core/steps';

/** `0xrrggbb`. Scenery mixes colours for every pixel, which is too slow with strings. */
export type Rgb = number;

const CHANNELS = 4;

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

export function cssOf(colour: Rgb): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** A tone of a ramp, for a level from 0 to 1. Tones lie in flat bands, dithered only where two meet. */
export function toneOf(ramp: readonly Rgb[], level: number, x: number, y: number, softness = 0.5): Rgb {
  const place = clamp(level, 0, 1) * (ramp.length - 1);
  const lower = Math.floor(place);
  const isUpper = ditheredStep([0, 1], 0.5 + (place - lower - 0.5) / softness, x, y) ?? 0;
  return ramp[lower + isUpper] ?? ramp[lower] ?? 0;
}

/** A share from 0 to 1, cut to a few dithered steps, so that mist and light keep the grain of pixel art. */
export function stepped(share: number, steps: number, x: number, y: number): number {
  const place = clamp(share, 0, 1) * steps;
  return (Math.floor(place) + (ditheredStep([0, 1], (place % 1) * 2 - 0.5, x, y) ?? 0)) / steps;
}

/** Pixels in memory. It needs no canvas, so the script that paints the moments uses the same scenery. */
export class Raster implements Size {
  readonly data: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * CHANNELS);
  }

  opacityAt(x: number, y: number): number {
    return this.holds(x, y) ? (this.data[this.indexOf(x, y) + 3] ?? 0) / 255 : 0;
  }

  colourAt(x: number, y: number): Rgb {
    const at = this.indexOf(x, y);
    return ((this.data[at] ?? 0) << 16) | ((this.data[at + 1] ?? 0) << 8) | (this.data[at + 2] ?? 0);
  }

  /** Lays a colour over what is there. Coordinates are whole numbers. */
  put(x: number, y: number, colour: Rgb, opacity = 1): void {
    if (opacity <= 0 || !this.holds(x, y)) return;
    const total = opacity >= 1 ? 1 : opacity + this.opacityAt(x, y) * (1 - opacity);
    const result = opacity >= 1 ? colour : mix(this.colourAt(x, y), colour, opacity / total);
    const at = this.indexOf(x, y);
    this.data[at] = result >> 16;
    this.data[at + 1] = (result >> 8) & 255;
    this.data[at + 2] = result & 255;
    this.data[at + 3] = total * 255;
  }

  erase(x: number, y: number): void {
    if (this.holds(x, y)) this.data.fill(0, this.indexOf(x, y), this.indexOf(x, y) + CHANNELS);
  }

  /** Visits every pixel of the rows from `top` up to `bottom`. */
  rows(top: number, bottom: number, visit: (x: number, y: number) => void): void {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(bottom, this.height); y++) {
      for (let x = 0; x < this.width; x++) visit(x, y);
    }
  }

  /** As `rows`, for a visit that is slow. */
  *rowsInSteps(top: number, bottom: number, visit: (x: number, y: number) => void): Steps<void> {
    for (let y = top; y < bottom; y++) yield this.rows(y, y + 1, visit);
  }

  stamp(other: Raster, left: number, top: number): void {
    other.rows(0, other.height, (x, y) =>
      this.put(left + x, top + y, other.colourAt(x, y), other.opacityAt(x, y)),
    );
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private indexOf(x: number, y: number): number {
    return (y * this.width + x) * CHANNELS;
  }
}
