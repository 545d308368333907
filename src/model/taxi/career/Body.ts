import type { Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';

/** A rectangle on the road, by its middle. */
export interface Box extends Vector {
  readonly width: number;
  readonly length: number;
}

/** The daylight between two boxes across the road. Below 0 they are in line. */
export function gapAcross(a: Box, b: Box): number {
  return Math.abs(a.x - b.x) - (a.width + b.width) / 2;
}

/** The same along the road. Below 0 they are abreast. */
export function gapAlong(a: Box, b: Box): number {
  return Math.abs(a.y - b.y) - (a.length + b.length) / 2;
}

export function overlap(a: Box, b: Box): boolean {
  return gapAlong(a, b) < 0 && gapAcross(a, b) < 0;
}

export function contains({ x, y, width, length }: Box, point: Vector): boolean {
  return Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= length / 2;
}

/** Anything that takes up room on the road. */
export abstract class Body extends Sprite implements Box {
  readonly width: number;
  readonly length: number;
  /** Up the road. */
  speed = 0;
  /** To the right. */
  drift = 0;

  constructor(box: Box) {
    super(box);
    this.width = box.width;
    this.length = box.length;
  }

  get shape(): HitShape {
    return { kind: 'box', width: this.width, height: this.length };
  }
}
