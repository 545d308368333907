import { atOnce } from '../../src/view/core/steps';
import { CLIMATES, type Climate } from '../../src/view/cyberion/scenery/climates';
import { paintSea } from '../../src/view/cyberion/scenery/land';
import { paintRange } from '../../src/view/cyberion/scenery/ranges';
import { Raster } from '../../src/view/cyberion/scenery/Raster';
import { paintClouds, paintHalo, paintSky } from '../../src/view/cyberion/scenery/sky';
import { scatter } from '../../src/view/core/noise';
import { Brush, outline } from './Brush';
import { rowsSpanned, SHAPES, type Point } from './shapes';

/** Carries out the lines of one picture in a `.drawing` file. docs/cyberion.md describes them. */
export class Easel {
  private isOutlined = false;
  private scenery: { climate: Climate; seed: number } = { climate: CLIMATES.dusk, seed: 0 };

  constructor(
    private readonly raster: Raster,
    private readonly earlier: ReadonlyMap<string, Raster>,
  ) {}

  draw([first = '', second = '', ...words]: readonly string[]): void {
    const points = words.filter((word) => /^~?-?[\d.]+,/.test(word)).map(pointOf);
    const [at = pointOf('0,0'), size = at] = points;
    if (first === 'outline') this.outlineOnce();
    else if (first === 'sky') this.paintSky(second, at);
    else if (first === 'sea') paintSea(this.raster, this.scenery.climate, this.scenery.seed, at.x, at.y);
    else if (first === 'range') this.paintRange(Number(second), at);
    else if (first === 'use') this.raster.stamp(known(this.earlier.get(second), second), at.x, at.y);
    else {
      const brush = new Brush(first);
      for (const offset of offsetsOf(words)) {
        const centre = { x: at.x + offset.x, y: at.y + offset.y };
        if (second === 'glow') paintHalo(this.raster, centre, size.x, brush.colour, size.y);
        else this.fill(brush, second, points, words, offset);
      }
    }
  }

  /** What is drawn after `outline` has none, as light and rigging should not. */
  finish(): Raster {
    this.outlineOnce();
    return this.raster;
  }

  private outlineOnce(): void {
    if (!this.isOutlined) outline(this.raster);
    this.isOutlined = true;
  }

  private fill(brush: Brush, kind: string, points: Point[], words: readonly string[], offset: Point): void {
    const shape = known(SHAPES[kind], kind)(points);
    const [top, bottom] = rowsSpanned(kind, points);
    for (const isMirrored of words.includes('both') ? [false, true] : [false]) {
      brush.fill(
        this.raster,
        ({ x, y }) => shape({ x: (isMirrored ? this.raster.width - x : x) - offset.x, y: y - offset.y }),
        [top + offset.y, bottom + offset.y],
        words.includes('in'),
      );
    }
  }

  private paintSky(name: string, { x: seed, y: drift }: Point): void {
    const climate = known(new Map(Object.entries(CLIMATES)).get(name), name);
    this.scenery = { climate, seed };
    this.raster.stamp(atOnce(paintSky(climate, seed)), 0, 0);
    this.raster.stamp(atOnce(paintClouds(climate)), -drift, 0);
  }

  private paintRange(index: number, { x: footY, y: height }: Point): void {
    const { climate, seed } = this.scenery;
    const range = { ...known(climate.ranges[index], `range ${index}`), footY, height };
    paintRange(this.raster, range, climate.haze, seed + footY);
  }
}

function pointOf(word: string): Point {
  const [x = 0, y = 0] = word.replace('~', '').split(',').map(Number);
  return { x, y, bend: word.startsWith('~') };
}

/** `*3,10,0` draws a shape three times, ten pixels apart. `?9,40,20` strews it nine times over 40 by 20. */
function offsetsOf(words: readonly string[]): Point[] {
  const repeat = words.find((word) => /^[*?]/.test(word)) ?? '*1,0,0';
  const [count = 1, x = 0, y = 0] = repeat.slice(1).split(',').map(Number);
  return Array.from({ length: count }, (_, n) => {
    const share = (axis: number): number => (repeat.startsWith('*') ? n : scatter(n, axis, count));
    return { x: Math.round(x * share(0)), y: Math.round(y * share(1)), bend: false };
  });
}

function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`there is no "${name}"`);
  return value;
}
