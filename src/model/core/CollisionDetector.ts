import type { Vector } from './geometry';
import { SpatialGrid, type Bounds } from './SpatialGrid';
import type { HitShape } from './Sprite';

export interface Body extends Vector {
  readonly shape: HitShape;
}

/** A body and its size. Either shape is a box with rounded corners, so one formula serves every pairing. */
interface Measured {
  readonly body: Body;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/**
 * Says which things touch. What a touch means is each game's business.
 * The static methods suit a handful of things. For a crowd, have a detector `track` it once a tick.
 */
export class CollisionDetector<Member extends Body> {
  private readonly grid = new SpatialGrid<Member>();

  constructor(crowd: readonly Member[] = []) {
    this.track(crowd);
  }

  /** Shapes that only share an edge do not touch. */
  static touches(a: Body, b: Body): boolean {
    return overlap(measure(a), measure(b));
  }

  static firstTouching<Other extends Body>(body: Body, others: readonly Other[]): Other | undefined {
    return others.find((other) => CollisionDetector.touches(body, other));
  }

  static allTouching<Other extends Body>(body: Body, others: readonly Other[]): Other[] {
    return others.filter((other) => CollisionDetector.touches(body, other));
  }

  /** Takes the crowd as it now stands, in place of the last. For thousands, that is far quicker than a new detector. */
  track(crowd: readonly Member[]): void {
    this.grid.fill(crowd, boundsOf);
  }

  /** The members of the crowd that touch a body. */
  touching(body: Body): Member[] {
    const measured = measure(body);
    return this.grid.near(boundsOf(body)).filter((member) => overlap(measured, measure(member)));
  }

  /** Visits once, by their indices, each two members that may touch. The order depends on the crowd alone. */
  forEachNearPair(visit: (a: number, b: number) => void): void {
    this.grid.forEachNearPair(visit);
  }
}

function measure(body: Body): Measured {
  const { shape } = body;
  return shape.kind === 'box'
    ? { body, halfWidth: shape.width / 2, halfHeight: shape.height / 2, radius: 0 }
    : { body, halfWidth: 0, halfHeight: 0, radius: shape.radius };
}

function overlap(a: Measured, b: Measured): boolean {
  const gapX = Math.abs(a.body.x - b.body.x) - a.halfWidth - b.halfWidth;
  const gapY = Math.abs(a.body.y - b.body.y) - a.halfHeight - b.halfHeight;
  if (gapX < 0 && gapY < 0) return true;

  const reach = a.radius + b.radius;
  const x = Math.max(gapX, 0);
  const y = Math.max(gapY, 0);
  return x * x + y * y < reach * reach;
}

function boundsOf({ x, y, shape }: Body): Bounds {
  const reachX = shape.kind === 'box' ? shape.width / 2 : shape.radius;
  const reachY = shape.kind === 'box' ? shape.height / 2 : shape.radius;
  return { minX: x - reachX, minY: y - reachY, maxX: x + reachX, maxY: y + reachY };
}
