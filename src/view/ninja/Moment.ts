import { clamp, lerp, type Rect, type Size, type Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Stride } from '../../model/ninja/cast/Stride';
import type { Level } from '../../model/ninja/map/Level';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import type { DrawOptions } from '../GameLook';
import { CELL_PX, pixelsOf, VIEWPORT } from './layout';

/** One frame's look at the world: where everyone is between two ticks, and what the camera sees. */
export class Moment {
  readonly level: ReadOnly<Level>;
  /** In the map's pixels, as are all positions here. */
  readonly player: Vector;
  readonly camera: Rect;
  private readonly blend: number;

  constructor(
    readonly world: ReadOnly<NinjaWorld>,
    readonly options: DrawOptions,
    /** The view's own clock, which runs on after the world has stopped. */
    readonly ticks: number,
    /** How long the world's phase has lasted by that clock. */
    readonly phaseTicks: number,
  ) {
    this.level = world.currentLevel;
    this.blend = world.phase.name === 'hunting' ? options.blend : 1;
    this.player = this.positionOf(world.village.player.stride);
    this.camera = cameraOn(this.player, this.level.map);
  }

  /** How much of a stride lies behind its owner, from 0 to 1. */
  progressOf({ elapsedTicks, durationTicks }: ReadOnly<Stride>): number {
    return clamp((elapsedTicks - 1 + this.blend) / durationTicks, 0, 1);
  }

  positionOf(stride: ReadOnly<Stride>): Vector {
    const from = this.middleOf(stride.origin);
    const to = this.middleOf(stride.destination);
    const progress = this.progressOf(stride);
    return { x: Math.round(lerp(from.x, to.x, progress)), y: Math.round(lerp(from.y, to.y, progress)) };
  }

  middleOf(cell: number): Vector {
    return pixelsOf(this.level.map.positionOf(cell));
  }

  /** Whether a cell is within `margin` pixels of what the camera sees. */
  shows(cell: number, margin = 2 * CELL_PX): boolean {
    // Asked of every character on every frame, so it makes no objects.
    const { camera, level } = this;
    const x = ((cell % level.map.width) + 0.5) * CELL_PX;
    const y = (Math.floor(cell / level.map.width) + 0.5) * CELL_PX;
    return (
      Math.abs(x - camera.x - camera.width / 2) < camera.width / 2 + margin &&
      Math.abs(y - camera.y - camera.height / 2) < camera.height / 2 + margin
    );
  }

  toField({ x, y }: Vector): Vector {
    return { x: x - this.camera.x + VIEWPORT.x, y: y - this.camera.y + VIEWPORT.y };
  }
}

/** A map that fits is centred. On a larger one the camera follows, and stops at the edges. */
function cameraOn(focus: Vector, map: Size): Rect {
  const along = (at: number, cells: number, seen: number): number => {
    const spare = cells * CELL_PX - seen;
    return spare <= 0 ? spare / 2 : clamp(at - seen / 2, 0, spare);
  };
  const { width, height } = VIEWPORT;
  return { x: along(focus.x, map.width, width), y: along(focus.y, map.height, height), width, height };
}
