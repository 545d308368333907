import { lerp, type Vector } from '../../model/core/geometry';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { DrawContext } from '../core/DrawContext';
import { positionAt } from '../core/interpolate';
import { SCREEN, toArt } from './layout';

const SCREEN_MARGIN = 60;

/** It knows where the camera is between two ticks. */
export class TaxiDrawContext extends DrawContext<TaxiWorld> {
  private readonly camera = this.world.street.camera;
  private readonly top = lerp(this.camera.previousTop, this.camera.top, this.blend);

  /** How far the road has scrolled, in art pixels. */
  get scroll(): number {
    return toArt(this.top);
  }

  /** On and off, less than three times a second. */
  get blink(): boolean {
    return this.ticks % 24 < 15;
  }

  /** A run for two earns none, nor does an event, so they must promise none. */
  get showsMedals(): boolean {
    return this.options.seatNames === undefined && this.options.isInEvent !== true;
  }

  /** Where something is on the screen. */
  locate(thing: Parameters<typeof positionAt>[0]): Vector {
    return this.project(positionAt(thing, this.blend));
  }

  /** Where a place on the road is on the screen. */
  project({ x, y }: Vector): Vector {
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
