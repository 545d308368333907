import { decode, encode } from 'fast-png';
import type { Grid } from './grid';

const CHANNELS = 4;

/** A picture in memory, clear at first. */
export class Bitmap {
  private readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8Array(width * height * CHANNELS);
  }

  fill(left: number, top: number, width: number, height: number, colour: string): void {
    const bytes = Buffer.from(colour.slice(1).padEnd(8, 'f'), 'hex');
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.data.set(bytes, (y * this.width + x) * CHANNELS);
    }
  }

  stamp(grid: Grid, legend: ReadonlyMap<string, string>, left: number, top: number, zoom = 1): void {
    for (const [y, row] of grid.entries()) {
      for (const [x, pixel] of row.split('').entries()) {
        const colour = legend.get(pixel);
        if (colour !== undefined) this.fill(left + x * zoom, top + y * zoom, zoom, zoom, colour);
      }
    }
  }

  toPng(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.data });
  }

  /** Compares pixels, since two encoders may write the same picture as different bytes. */
  matches(png: Uint8Array): boolean {
    try {
      const { width, data } = decode(png);
      return width === this.width && Buffer.from(data).equals(this.data);
    } catch {
      return false;
    }
  }
}
