// Only + - * / and Math.sqrt appear here: they give the same bits on every JavaScript engine.

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, by its top left corner. */
export interface Rect extends Vector, Size {}

export const ZERO: Vector = { x: 0, y: 0 };

export function add(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(vector: Vector, factor: number): Vector {
  return { x: vector.x * factor, y: vector.y * factor };
}

export function length(vector: Vector): number {
  return Math.sqrt(vector.x * vector.x + vector.y * vector.y);
}

export function distance(a: Vector, b: Vector): number {
  return length(subtract(a, b));
}

/** The vector of length 1 that points the same way; zero stays zero. */
export function unit(vector: Vector): Vector {
  const size = length(vector);
  return size === 0 ? ZERO : scale(vector, 1 / size);
}

export function directionTo(from: Vector, to: Vector): Vector {
  return unit(subtract(to, from));
}

/** A step of at most `step`, landing exactly on `to` once it is that near. */
export function stepToward(from: Vector, to: Vector, step: number): Vector {
  if (distance(from, to) <= step) return { x: to.x, y: to.y };
  return add(from, scale(directionTo(from, to), step));
}

/** How far `a` reaches along `b`, if `b` has length 1. */
export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

/** Positive when `b` lies to the side of `a` that `rotate` turns toward. */
export function cross(a: Vector, b: Vector): number {
  return a.x * b.y - a.y * b.x;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** From 0 to 1 as `fraction` is, but speeding up and then slowing. */
export function eased(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** Brought round into the span from 0 up to `size`, from either side. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

export function centreOf(rect: Rect): Vector {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

/** Turns a vector from +x toward +y, which is clockwise on a screen. */
export function rotate(vector: Vector, degrees: number): Vector {
  const sine = sineOf(degrees);
  const cosine = sineOf(degrees + 90);
  return { x: vector.x * cosine - vector.y * sine, y: vector.x * sine + vector.y * cosine };
}

/** Sine by its power series, since Math.sin differs between engines in the last bits. */
export function sineOf(degrees: number): number {
  let folded = degrees - 360 * Math.round(degrees / 360);
  if (folded > 90) folded = 180 - folded;
  if (folded < -90) folded = -180 - folded;

  const radians = (folded * Math.PI) / 180;
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 17; power += 2) {
    term *= (-radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}
