import { clamp, cross, dot, rotate, sineOf, unit, type Vector } from '../core/geometry';
import { leastBy } from '../core/leastBy';
import type { Sprite } from '../core/Sprite';
import { FIELD, OFF_SCREEN_PX, SHIP } from './tuning';

export const UP: Vector = { x: 0, y: -1 };
export const DOWN: Vector = { x: 0, y: 1 };
export const CENTRE_X = FIELD.width / 2;
export const SHIP_START: Vector = { x: CENTRE_X, y: SHIP.y };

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

/** From side to side. */
export function nearestTo<Thing extends Vector>(
  { x }: Pick<Vector, 'x'>,
  things: readonly Thing[],
): Thing | undefined {
  return leastBy(things, (thing) => Math.abs(thing.x - x));
}

export function keepInside(x: number, marginPx: number): number {
  return clamp(x, marginPx, FIELD.width - marginPx);
}

/** Turns a heading the short way round toward another, by `degrees` at most. */
export function turnToward(heading: Vector, wanted: Vector, degrees: number): Vector {
  const alignment = dot(heading, wanted);
  if (alignment >= 1 || alignment >= sineOf(90 + degrees)) return wanted;
  const clockwise = cross(heading, wanted) >= 0;
  return unit(rotate(heading, clockwise ? degrees : -degrees));
}

/** Evenly spaced values, centred on 0. */
export function centredOffsets(count: number, step: number): number[] {
  const offsets: number[] = [];
  for (let index = 0; index < count; index++) offsets.push((index - (count - 1) / 2) * step);
  return offsets;
}

/** On the ships' row. */
export function onRow(x: number): Vector {
  return { x, y: SHIP.y };
}

/** Over its last tick. */
export function velocityOf({ x, y, previousX, previousY }: Sprite): Vector {
  return { x: x - previousX, y: y - previousY };
}
