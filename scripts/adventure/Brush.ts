import type { Vector } from '../../src/model/core/geometry';
import { mix, toneOf, type Raster, type Rgb } from '../../src/view/cyberion/scenery/Raster';
import { MATERIALS, TEXTURES } from './materials';
import type { Shape } from './shapes';

const SHADOW = 0x14122c;
const CAST_SHADOW_OPACITY = 0.3;
const ROUNDNESS_REACH = 40;

/** Fills shapes with one material, lit from the top left. It is written `brick:round:bricks`, `lamp.3` or `#ffffff80`. */
export class Brush {
  private readonly ramp: readonly Rgb[];
  private readonly finishes: readonly string[];
  private readonly isFlat: boolean;
  private readonly opacity: number = 1;
  private readonly erases: boolean;

  constructor(text: string) {
    const [colour = '', ...finishes] = text.split(':');
    const [name = '', tone] = colour.split('.');
    this.finishes = finishes;
    this.erases = name === 'none';
    if (name.startsWith('#')) {
      this.ramp = [Number.parseInt(name.slice(1, 7), 16)];
      this.opacity = Number.parseInt(name.slice(7) || 'ff', 16) / 255;
    } else {
      const ramp = this.erases ? [0] : MATERIALS[name];
      if (ramp === undefined) throw new Error(`there is no material "${name}"`);
      this.ramp = tone === undefined ? ramp : ramp.slice(Number(tone), Number(tone) + 1);
    }
    this.isFlat = this.ramp.length === 1;
  }

  get colour(): Rgb {
    return this.ramp.at(-1) ?? 0;
  }

  /** With `clipped`, it paints only over what is already there. */
  fill(raster: Raster, shape: Shape, [top, bottom]: readonly [number, number], clipped: boolean): void {
    const pixels: Vector[] = [];
    raster.rows(top, bottom, (x, y) => {
      if (shape({ x: x + 0.5, y: y + 0.5 }) && (!clipped || raster.opacityAt(x, y) > 0))
        pixels.push({ x, y });
    });
    const keyOf = (x: number, y: number): number => y * (raster.width + 1) + x;
    const keys = new Set(pixels.map(({ x, y }) => keyOf(x, y)));
    const has = (x: number, y: number): boolean => keys.has(keyOf(x, y));

    for (const { x, y } of pixels) {
      if (this.erases) raster.erase(x, y);
      else if (this.isFlat) raster.put(x, y, this.colour, this.opacity);
      else {
        raster.put(x, y, toneOf(this.ramp, this.lightAt(x, y, has), x, y, 0.25));
        if (!has(x, y + 1) && raster.opacityAt(x, y + 1) === 1)
          raster.put(x, y + 1, SHADOW, CAST_SHADOW_OPACITY);
      }
    }
  }

  private lightAt(x: number, y: number, has: (x: number, y: number) => boolean): number {
    const reach = (dx: number, dy: number): number => {
      let steps = 1;
      while (steps < ROUNDNESS_REACH && has(x + dx * steps, y + dy * steps)) steps++;
      return steps;
    };
    /** From 1 at the lit edge to -1 at the far one. */
    const facing = (dx: number, dy: number): number => {
      const [near, far] = [reach(-dx, -dy), reach(dx, dy)];
      return (far - near) / (far + near);
    };
    const form = this.finishes.includes('round')
      ? 0.2 * facing(1, 0) + 0.24 * facing(0, 1)
      : this.finishes.includes('tube')
        ? 0.36 * facing(1, 0)
        : (!has(x, y - 1) || !has(x - 1, y) ? 0.22 : 0) - (!has(x + 1, y) || !has(x, y + 1) ? 0.2 : 0);
    const shift = (this.finishes.includes('dark') ? -0.25 : 0) + (this.finishes.includes('pale') ? 0.22 : 0);
    return this.finishes.reduce((light, name) => light + (TEXTURES[name]?.(x, y) ?? 0), 0.53 + form + shift);
  }
}

/** A dark line around everything solid, in the shadow of whatever it touches. */
export function outline(raster: Raster): void {
  const line: [number, number, Rgb][] = [];
  raster.rows(0, raster.height, (x, y) => {
    if (raster.opacityAt(x, y) === 1) return;
    const neighbours = [
      { x, y: y + 1 },
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y - 1 },
    ];
    const solid = neighbours.find((point) => raster.opacityAt(point.x, point.y) === 1);
    if (solid !== undefined) line.push([x, y, mix(raster.colourAt(solid.x, solid.y), SHADOW, 0.78)]);
  });
  for (const [x, y, colour] of line) raster.put(x, y, colour);
}
