import { lerp, type Rect } from '../../../model/core/geometry';
import { contextOf, newCanvas } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { shows } from '../places';
import { fill } from '../strokes';
import type { Lamp } from './Scenery';

type Colour = readonly [red: number, green: number, blue: number];

/** What the sky leaves of each colour: the sun sets on the left, and the dead come out of the dark. */
const SKY = {
  west: { dusk: [255, 236, 214], night: [128, 142, 204] },
  east: { dusk: [214, 204, 236], night: [104, 116, 184] },
} as const satisfies Record<string, Record<string, Colour>>;

const SKY_BAND_PX = 12;
const GLOW_ON_ROAD = { strength: 0.3, reach: 0.7 };

/** A square of ground, darkened by the sky except where the lamps reach. Multiplying is too slow for every frame. */
export class LitSquare {
  readonly picture: HTMLCanvasElement;
  private readonly light: HTMLCanvasElement;
  private readonly lamps: readonly Lamp[];
  private darkness: number | null = null;
  private outdated: Rect | null = null;

  constructor(
    readonly area: Rect,
    private readonly arena: Rect,
    lamps: readonly Lamp[],
    private readonly drawUnlit: (context: CanvasRenderingContext2D) => void,
  ) {
    this.lamps = lamps.filter((lamp) => shows(area, lamp, lamp.radius));
    this.picture = canvasOver(area);
    this.light = canvasOver(area);
  }

  isUpToDate(darkness: number): boolean {
    return this.darkness === darkness && this.outdated === null;
  }

  /** The unlit ground has changed there. */
  outdate(patch: Rect): void {
    this.outdated = this.outdated === null ? patch : boxAround(this.outdated, patch);
  }

  /** Lights what is outdated, which is all of it in a new shade of evening. */
  update(darkness: number): void {
    const patch = darkness === this.darkness ? this.outdated : this.area;
    if (patch === null) return;
    if (darkness !== this.darkness) this.paintLight(darkness);
    this.darkness = darkness;
    this.outdated = null;

    const context = contextOf(this.picture);
    context.save();
    context.beginPath();
    context.rect(patch.x, patch.y, patch.width, patch.height);
    context.clip();
    this.drawUnlit(context);
    context.globalCompositeOperation = 'multiply';
    context.drawImage(this.light, this.area.x, this.area.y);
    for (const { x, y, colour, radius } of this.lamps.filter((lamp) => shows(patch, lamp, lamp.radius)))
      drawGlow(context, colour, x, y, radius * GLOW_ON_ROAD.reach, GLOW_ON_ROAD.strength);
    context.restore();
  }

  private paintLight(darkness: number): void {
    const { area, arena } = this;
    const context = contextOf(this.light);
    const west = mix(SKY.west.dusk, SKY.west.night, darkness);
    const east = mix(SKY.east.dusk, SKY.east.night, darkness);
    for (let x = area.x; x < area.x + area.width; x += SKY_BAND_PX) {
      const colour = mix(west, east, (x - arena.x) / arena.width);
      fill(context, `rgb(${colour.join()})`, x, area.y, SKY_BAND_PX, area.height);
    }
    for (const { x, y, colour, radius } of this.lamps) drawGlow(context, colour, x, y, radius);
  }
}

/** It is painted in the arena's coordinates. */
export function canvasOver(area: Rect): HTMLCanvasElement {
  const canvas = newCanvas(area);
  contextOf(canvas).translate(-area.x, -area.y);
  return canvas;
}

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(lerp(from[index], to[index], share));
  return [channel(0), channel(1), channel(2)];
}

function boxAround(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
