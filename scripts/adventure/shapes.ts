import { add, clamp, distance, lerp, scale, subtract, type Vector } from '../../src/model/core/geometry';

/** Whether a point is inside. Pixels are tested at their centres. */
export type Shape = (point: Vector) => boolean;

/** Rows that a shape cannot reach beyond, so that a dot does not cost a whole picture. */
export function rowsSpanned(kind: string, points: readonly Point[]): [top: number, bottom: number] {
  const [first = ORIGIN, second = ORIGIN] = points;
  const isSized = ['box', 'oval', 'arch', 'cog'].includes(kind);
  const ys = (isSized ? [first] : points.slice(kind === 'line' ? 1 : 0)).map(({ y }) => y);
  const size = isSized ? second : kind === 'line' ? first : ORIGIN;
  const reach = Math.max(size.x, size.y) + 1;
  return [Math.min(...ys) - reach, Math.max(...ys) + reach];
}

/** A `bend` is not on the outline: it pulls the stretch between its neighbours into a curve. */
export interface Point extends Vector {
  readonly bend: boolean;
}

const CURVE_STEPS = 10;
const ORIGIN: Point = { x: 0, y: 0, bend: false };

export const SHAPES: Readonly<Record<string, (points: readonly Point[]) => Shape>> = {
  /** A corner, and a size. */
  box:
    ([at = ORIGIN, size = ORIGIN]) =>
    ({ x, y }) =>
      x >= at.x && x < at.x + size.x && y >= at.y && y < at.y + size.y,

  /** A centre, and two radii. */
  oval:
    ([at = ORIGIN, radii = ORIGIN]) =>
    ({ x, y }) =>
      Math.hypot((x - at.x) / radii.x, (y - at.y) / radii.y) <= 1,

  /** A box with a round top. */
  arch([at = ORIGIN, size = ORIGIN]) {
    const radius = size.x / 2;
    return ({ x, y }) =>
      y < at.y + size.y && Math.hypot(x - at.x - radius, Math.min(0, y - at.y - radius)) <= radius;
  },

  /** A centre, the outer radius and the number of teeth. */
  cog:
    ([at = ORIGIN, { x: radius, y: teeth } = ORIGIN]) =>
    (point) =>
      distance(point, at) <=
      radius * (Math.sin(Math.atan2(point.y - at.y, point.x - at.x) * teeth) > 0 ? 1 : 0.8),

  poly(points) {
    const corners = flattened(points);
    return ({ x, y }) =>
      corners.filter((from, index) => {
        const to = corners[(index + 1) % corners.length] ?? from;
        return from.y > y !== to.y > y && x < lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
      }).length %
        2 ===
      1;
  },

  /** The widths at its start and its end, then its points. */
  line([widths = ORIGIN, ...points]) {
    const stops = flattened(points).map((point) => add(point, { x: 0.5, y: 0.5 }));
    return (point) =>
      stops.slice(1).some((to, index) => {
        const from = stops[index] ?? to;
        const [run, offset] = [subtract(to, from), subtract(point, from)];
        const along = clamp((offset.x * run.x + offset.y * run.y) / (run.x * run.x + run.y * run.y), 0, 1);
        const width = lerp(widths.x, widths.y, (index + along) / (stops.length - 1));
        return distance(offset, scale(run, along)) <= width / 2 + 0.01;
      });
  },

  dots:
    (points) =>
    ({ x, y }) =>
      points.some((point) => point.x === Math.floor(x) && point.y === Math.floor(y)),
};

function flattened(points: readonly Point[]): Vector[] {
  return points.flatMap((point, index) => {
    if (!point.bend) return [point];
    const [from = point, to = point] = [points[index - 1], points[(index + 1) % points.length]];
    return Array.from({ length: CURVE_STEPS - 1 }, (_, step) => {
      const t = (step + 1) / CURVE_STEPS;
      return add(add(scale(from, (1 - t) * (1 - t)), scale(point, 2 * t * (1 - t))), scale(to, t * t));
    });
  });
}
