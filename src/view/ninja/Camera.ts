import { clamp, lerp, type Rect, type Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import { otherSeat, type Seat } from '../../model/core/seats';
import type { Stride } from '../../model/ninja/cast/Stride';
import type { TileMap } from '../../model/ninja/map/TileMap';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { CELL_PX, pixelsOf, VIEWPORT } from './layout';

/** A camera leans toward the other player by up to this share of the view, so two who are near get one picture. */
const MOST_LEAN = 1 / 4;

/** The part of the map that shows on one frame, and where everyone is between two ticks. All in the map's pixels. */
export class Camera implements Rect {
  readonly x: number;
  readonly y: number;
  readonly width = VIEWPORT.width;
  readonly height = VIEWPORT.height;
  /** Where its player is. */
  readonly focus: Vector;
  private readonly map: ReadOnly<TileMap>;
  private readonly blend: number;

  constructor({ currentLevel, phase, village }: ReadOnly<NinjaWorld>, blend = 1, seat: Seat = 0) {
    this.map = currentLevel.map;
    this.blend = phase.name === 'hunting' ? blend : 1;
    const { player, players } = village;
    this.focus = this.positionOf((players[seat] ?? player).stride);
    const other = this.positionOf((players[otherSeat(seat)] ?? player).stride);
    this.x = edgeOfView(leaning(this.focus.x, other.x, this.width), this.map.width, this.width);
    this.y = edgeOfView(leaning(this.focus.y, other.y, this.height), this.map.height, this.height);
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
    return pixelsOf(this.map.positionOf(cell));
  }

  /** Whether a cell is within `margin` pixels of what the camera sees. */
  shows(cell: number, margin = 2 * CELL_PX): boolean {
    // Asked of every character on every frame, so it makes no objects.
    const x = ((cell % this.map.width) + 0.5) * CELL_PX;
    const y = (Math.floor(cell / this.map.width) + 0.5) * CELL_PX;
    return (
      Math.abs(x - this.x - this.width / 2) < this.width / 2 + margin &&
      Math.abs(y - this.y - this.height / 2) < this.height / 2 + margin
    );
  }

  toField({ x, y }: Vector): Vector {
    return { x: x - this.x + VIEWPORT.x, y: y - this.y + VIEWPORT.y };
  }
}

/** Halfway between two players, or as near to that as the camera of the first may go. */
function leaning(ownPx: number, otherPx: number, viewPx: number): number {
  const reach = viewPx * MOST_LEAN;
  return clamp(Math.round((ownPx + otherPx) / 2), ownPx - reach, ownPx + reach);
}

/** A map that fits is centred. On a larger one the camera follows, and stops at the edges. */
function edgeOfView(focusPx: number, mapCells: number, viewPx: number): number {
  const spare = mapCells * CELL_PX - viewPx;
  return spare <= 0 ? spare / 2 : clamp(focusPx - viewPx / 2, 0, spare);
}
