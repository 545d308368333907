import type { Body } from '../../core/CollisionDetector';
import { cross, dot, subtract, type Vector } from '../../core/geometry';
import type { AttackKind } from '../kinds';
import { ATTACKS, SHIP } from '../tuning';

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

export function isLaser({ kind }: Attack): boolean {
  return kind === 'cannon' || kind === 'gaze' || kind === 'prism';
}

export function isInLane(hull: Pick<Body, 'x' | 'y'>, { from, heading, widthPx }: Lane): boolean {
  const offset = subtract(hull, from);
  return dot(offset, heading) > 0 && Math.abs(cross(offset, heading)) < widthPx / 2 + SHIP.hitRadiusPx;
}
