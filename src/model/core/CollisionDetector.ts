import type { Vector } from './geometry';
import { SpatialGrid, type Bounds } from './SpatialGrid';
import type { HitShape } from './Sprite';

export interface Body extends Vector {
  readonly shape: HitShape;
}

/**
 * Says which things touch. What a touch means is each game's business.
 * The static methods suit a handful of things. For a crowd, make a detector of it once a tick.
 */
export class CollisionDetector<Member extends Body> {
  private readonly grid: SpatialGrid<Member>;

  constructor(crowd: readonly Member[]) {
    this.grid = new SpatialGrid(crowd, boundsOf);
  }

  /** Shapes that only share an edge do not touch. */
  static touches(a: Body, b: Body): boolean {
    // Either shape is a box with rounded corners, so one formula serves every pairing.
    const shapeA = a.shape;
    const shapeB = b.shape;
    const gapX = Math.abs(a.x - b.x) - halfWidth(shapeA) - halfWidth(shapeB);
    const gapY = Math.abs(a.y - b.y) - halfHeight(shapeA) - halfHeight(shapeB);
    if (gapX < 0 && gapY < 0) return true;

    const reach = radius(shapeA) + radius(shapeB);
    const x = Math.max(gapX, 0);
    const y = Math.max(gapY, 0);
    return x * x + y * y < reach * reach;
  }

  static firstTouching<Other extends Body>(body: Body, others: readonly Other[]): Other | undefined {
    return others.find((other) => CollisionDetector.touches(body, other));
  }

  static allTouching<Other extends Body>(body: Body, others: readonly Other[]): Other[] {
    return others.filter((other) => CollisionDetector.touches(body, other));
  }

  /** The members of the crowd that touch a body. */
  touching(body: Body): Member[] {
    return CollisionDetector.allTouching(body, this.grid.near(boundsOf(body)));
  }

  /** Visits each two members that touch once, in an order that depends on the crowd alone. */
  forEachTouchingPair(visit: (a: Member, b: Member) => void): void {
    this.grid.forEachNearPair((a, b) => {
      if (CollisionDetector.touches(a, b)) visit(a, b);
    });
  }
}

function boundsOf({ x, y, shape }: Body): Bounds {
  const reachX = halfWidth(shape) + radius(shape);
  const reachY = halfHeight(shape) + radius(shape);
  return { minX: x - reachX, minY: y - reachY, maxX: x + reachX, maxY: y + reachY };
}

function halfWidth(shape: HitShape): number {
  return shape.kind === 'box' ? shape.width / 2 : 0;
}

function halfHeight(shape: HitShape): number {
  return shape.kind === 'box' ? shape.height / 2 : 0;
}

function radius(shape: HitShape): number {
  return shape.kind === 'circle' ? shape.radius : 0;
}
