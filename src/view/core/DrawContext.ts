import type { ReadOnly } from '../../model/core/ReadOnly';
import type { World } from '../../model/core/World';
import type { DrawOptions } from '../GameLook';
import type { ViewClock } from './ViewClock';

/** All that a painter needs for one frame. A game with a camera extends it. */
export class DrawContext<W> {
  readonly world: ReadOnly<W>;
  /** How far this frame lies between the previous tick (0) and the latest (1). */
  readonly blend: number;
  readonly reducedMotion: boolean;
  /** By the view's clock. */
  readonly ticks: number;
  readonly ticksSinceEnd: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    world: ReadOnly<W> & Pick<World, 'outcome'>,
    readonly options: DrawOptions,
    clock: ViewClock,
  ) {
    this.world = world;
    // A world that has ended no longer moves, so there is nothing to blend.
    this.blend = world.outcome === 'playing' ? options.blend : 1;
    this.reducedMotion = options.reducedMotion;
    this.ticks = clock.ticks;
    this.ticksSinceEnd = clock.ticksSinceEnd;
  }
}
