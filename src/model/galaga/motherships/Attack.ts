import type { Body } from '../../core/CollisionDetector';
import { cross, directionTo, dot, subtract, type Vector } from '../../core/geometry';
import type { Sprite } from '../../core/Sprite';
import type { AttackKind } from '../kinds';
import { centredOffsets, DOWN, onRow } from '../space';
import { SHIP } from '../tuning';
import { ATTACKS } from './tuning';

/** A strip of the field that runs from a point, along a unit vector, off the screen. */
export interface Lane {
  readonly from: Vector;
  readonly heading: Vector;
  readonly widthPx: number;
}

/** Fixed when it is signalled, so that it falls exactly where the signal showed. */
export interface Attack {
  readonly kind: AttackKind;
  readonly lanes: readonly Lane[];
}

export type Line = Omit<Lane, 'widthPx'>;

export function attackAlong(kind: AttackKind, lines: readonly Line[]): Attack {
  return { kind, lanes: lines.map((line) => ({ ...line, widthPx: ATTACKS[kind].widthPx })) };
}

/** Lines from a point to places on the ships' row, each so far to the side of a ship. */
export function landingBeside(from: Vector, ship: Vector, offsetsPx: readonly number[]): Line[] {
  return offsetsPx.map((offsetPx) => ({ from, heading: directionTo(from, onRow(ship.x + offsetPx)) }));
}

/** Evenly spaced along the ships' row, and centred on a ship. */
export function fanOnto(
  from: Vector,
  ship: Vector,
  { rays, gapPx }: { rays: number; gapPx: number },
): Line[] {
  return landingBeside(from, ship, centredOffsets(rays, gapPx));
}

export function straightDownFrom(sources: readonly Sprite[]): Line[] {
  return sources.map(({ position }) => ({ from: position, heading: DOWN }));
}

export function isLaser({ kind }: Attack): boolean {
  return ATTACKS[kind].form === 'laser';
}

export function isInLane(hull: Pick<Body, 'x' | 'y'>, { from, heading, widthPx }: Lane): boolean {
  const offset = subtract(hull, from);
  return dot(offset, heading) > 0 && Math.abs(cross(offset, heading)) < widthPx / 2 + SHIP.hitRadiusPx;
}
