import { clamp, distance, rotate, scale, sineOf, subtract, unit, add, type Vector } from '../core/geometry';
import { FIELD, OFF_SCREEN_PX } from './tuning';

export const UP: Vector = { x: 0, y: -1 };
export const DOWN: Vector = { x: 0, y: 1 };
export const CENTRE_X = FIELD.width / 2;

/** -1 is the left of the field. */
export type Side = -1 | 1;

export function sideOf(point: Vector): Side {
  return point.x < CENTRE_X ? -1 : 1;
}

export function isOffScreen({ x, y }: Vector): boolean {
  return (
    x < -OFF_SCREEN_PX ||
    x > FIELD.width + OFF_SCREEN_PX ||
    y < -OFF_SCREEN_PX ||
    y > FIELD.height + OFF_SCREEN_PX
  );
}

export function keepInside(x: number, marginPx: number): number {
  return clamp(x, marginPx, FIELD.width - marginPx);
}

export function directionTo(from: Vector, to: Vector): Vector {
  return unit(subtract(to, from));
}

/** A step of at most `stepPx`, landing exactly on `to` once it is that near. */
export function stepToward(from: Vector, to: Vector, stepPx: number): Vector {
  if (distance(from, to) <= stepPx) return { x: to.x, y: to.y };
  return add(from, scale(directionTo(from, to), stepPx));
}

/** Turns a heading the short way round toward another, by `degrees` at most. */
export function turnToward(heading: Vector, wanted: Vector, degrees: number): Vector {
  const alignment = heading.x * wanted.x + heading.y * wanted.y;
  if (alignment >= 1 || alignment >= sineOf(90 + degrees)) return wanted;
  const clockwise = heading.x * wanted.y - heading.y * wanted.x >= 0;
  return unit(rotate(heading, clockwise ? degrees : -degrees));
}
