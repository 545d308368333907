import { lerp, type Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { positionAt } from '../core/interpolate';
import type { DrawOptions } from '../GameLook';
import { SCREEN, toArt } from './layout';

export type WorldView = ReadOnly<TaxiWorld>;

const SCREEN_MARGIN = 60;

/** All that a painter needs for one frame. */
export class Moment {
  private readonly blend: number;
  private readonly top: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly world: WorldView,
    readonly ticks: number,
    readonly options: DrawOptions,
  ) {
    // A world that has ended no longer moves, so there is nothing to blend.
    this.blend = world.ending === null ? options.blend : 1;
    this.top = lerp(world.street.camera.previousTop, world.street.camera.top, this.blend);
  }

  /** How far the road has scrolled, in art pixels. */
  get scroll(): number {
    return toArt(this.top);
  }

  /** On and off, less than three times a second. */
  get blink(): boolean {
    return this.ticks % 24 < 15;
  }

  /** Where something is on the screen. */
  locate(thing: Parameters<typeof positionAt>[0]): Vector {
    const { x, y } = positionAt(thing, this.blend);
    return { x: toArt(x), y: toArt(y - this.top) };
  }

  /** Calls `paint` for each of the things that is on the screen, or nearly. */
  eachInSight<Thing extends Parameters<typeof positionAt>[0]>(
    things: readonly Thing[],
    paint: (thing: Thing, at: Vector) => void,
  ): void {
    for (const thing of things) {
      const at = this.locate(thing);
      if (at.y > -SCREEN_MARGIN && at.y < SCREEN.height + SCREEN_MARGIN) paint(thing, at);
    }
  }
}
