import { add, distance, lerp, rotate, scale, sineOf, type Vector } from '../../core/geometry';

/** One stretch of a route: straight on, or round a circle. Positive degrees turn right. */
export type Leg = { readonly lengthPx: number } | { readonly degrees: number; readonly radiusPx: number };

export const straight = (lengthPx: number): Leg => ({ lengthPx });
export const right = (degrees: number, radiusPx: number): Leg => ({ degrees, radiusPx });
export const left = (degrees: number, radiusPx: number): Leg => ({ degrees: -degrees, radiusPx });

type Bezier = readonly [Vector, Vector, Vector, Vector];

const SAMPLES_PER_CURVE = 24;
/** A cubic follows a circle closely up to a quarter turn. */
const WIDEST_CURVE_DEGREES = 90;

/** A smooth chain of cubic Bezier curves, measured by distance so that it can be flown at an even speed. */
export class Path {
  /** One for each pixel along the way. */
  private readonly points: readonly Vector[];

  /** A heading of 0 degrees is to the right, and 90 is down. */
  constructor(
    readonly start: Vector,
    headingDegrees: number,
    legs: readonly Leg[],
  ) {
    this.points = spaceEvenly(start, curvesOf(start, headingDegrees, legs).flatMap(sample));
  }

  get lengthPx(): number {
    return this.points.length - 1;
  }

  /** Past its end the path runs straight on. */
  pointAt(travelledPx: number): Vector {
    const index = Math.min(Math.floor(travelledPx), this.lengthPx - 1);
    return between(
      this.points[index] ?? this.start,
      this.points[index + 1] ?? this.start,
      travelledPx - index,
    );
  }
}

function curvesOf(start: Vector, headingDegrees: number, legs: readonly Leg[]): Bezier[] {
  const curves: Bezier[] = [];
  let from = start;
  let heading = rotate({ x: 1, y: 0 }, headingDegrees);

  const extend = (degrees: number, chordPx: number, handlePx: number): void => {
    const to = add(from, scale(rotate(heading, degrees / 2), chordPx));
    const nextHeading = rotate(heading, degrees);
    curves.push([from, add(from, scale(heading, handlePx)), add(to, scale(nextHeading, -handlePx)), to]);
    from = to;
    heading = nextHeading;
  };

  for (const leg of legs) {
    if ('lengthPx' in leg) {
      extend(0, leg.lengthPx, leg.lengthPx / 3);
      continue;
    }
    const pieces = Math.ceil(Math.abs(leg.degrees) / WIDEST_CURVE_DEGREES);
    const sweep = Math.abs(leg.degrees) / pieces;
    const chordPx = 2 * leg.radiusPx * sineOf(sweep / 2);
    const handlePx = ((4 / 3) * leg.radiusPx * sineOf(sweep / 4)) / sineOf(90 + sweep / 4);
    for (let piece = 0; piece < pieces; piece++) extend(leg.degrees / pieces, chordPx, handlePx);
  }
  return curves;
}

function sample([a, b, c, d]: Bezier): Vector[] {
  return Array.from({ length: SAMPLES_PER_CURVE }, (_, index) => {
    const t = (index + 1) / SAMPLES_PER_CURVE;
    const middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
  });
}

function spaceEvenly(start: Vector, samples: readonly Vector[]): Vector[] {
  const points = [start];
  let from = start;
  let travelledPx = 0;
  for (const to of samples) {
    const spanPx = distance(from, to);
    while (points.length <= travelledPx + spanPx) {
      points.push(between(from, to, (points.length - travelledPx) / spanPx));
    }
    travelledPx += spanPx;
    from = to;
  }
  return points;
}

function between(from: Vector, to: Vector, fraction: number): Vector {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}
