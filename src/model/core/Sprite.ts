import type { Vector } from './geometry';

/** What a thing occupies, centred on its position. */
export type HitShape =
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'box'; readonly width: number; readonly height: number };

/** A thing with a position and a hit shape. The view picks its picture. */
export abstract class Sprite implements Vector {
  // A field that begins as a number is changed in place. One that begins undefined makes garbage on every step.
  x = 0;
  y = 0;
  /** Where it was a tick ago, so that a view can draw the moments in between. */
  previousX = 0;
  previousY = 0;

  constructor(position: Vector) {
    this.x = this.previousX = position.x;
    this.y = this.previousY = position.y;
  }

  abstract get shape(): HitShape;

  /** A copy that is safe to keep, in an event for instance. */
  get position(): Vector {
    return { x: this.x, y: this.y };
  }

  /** Call once a tick, before any movement. */
  beginTick(): void {
    this.previousX = this.x;
    this.previousY = this.y;
  }

  moveTo(position: Vector): void {
    this.x = position.x;
    this.y = position.y;
  }

  moveBy(offset: Vector): void {
    this.x += offset.x;
    this.y += offset.y;
  }

  /** Moves without passing through the space between. */
  jumpTo(position: Vector): void {
    this.moveTo(position);
    this.beginTick();
  }
}
