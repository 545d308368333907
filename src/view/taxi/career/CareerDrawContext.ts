import { lerp, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { CareerWorld } from '../../../model/taxi/career/CareerWorld';
import { DrawContext } from '../../core/DrawContext';
import { positionAt } from '../../core/interpolate';
import type { ViewClock } from '../../core/ViewClock';
import type { DrawOptions } from '../../GameLook';
import { SCREEN } from '../layout';

export type SeenCareer = ReadOnly<CareerWorld>;
export type SeenNight = SeenCareer['night'];
export type SeenObstacle = SeenNight['traffic']['obstacles'][number];
export type SeenFare = SeenNight['road']['fares'][number];

/** It knows where the camera is between two ticks. */
export class CareerDrawContext extends DrawContext<CareerWorld> {
  readonly night: SeenNight;
  /** The road's y at the top of the screen. */
  readonly scroll: number;
  /** On the screen. */
  readonly cabAt: Vector;

  constructor(
    context: CanvasRenderingContext2D,
    world: SeenCareer,
    options: DrawOptions,
    clock: ViewClock,
    cabScreenY: number,
  ) {
    super(context, world, options, clock);
    const { cab } = (this.night = world.night);
    this.cabAt = { x: Math.round(lerp(cab.previousX, cab.x, this.blend)), y: Math.round(cabScreenY) };
    this.scroll = Math.round(lerp(cab.previousY, cab.y, this.blend)) - this.cabAt.y;
  }

  /** On and off, less than three times a second. */
  get blink(): boolean {
    return this.ticks % 24 < 14;
  }

  /** Where something that moves is on the screen. */
  locate(thing: Parameters<typeof positionAt>[0]): Vector {
    const { x, y } = positionAt(thing, this.blend);
    return { x: Math.round(x), y: Math.round(y) - this.scroll };
  }

  /** Whether anything within `reachPx` of that y on the road is on the screen. */
  shows(y: number, reachPx: number): boolean {
    return y - this.scroll > -reachPx && y - this.scroll < SCREEN.height + reachPx;
  }
}
