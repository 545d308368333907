import type { Vector } from './geometry';
import type { HitShape } from './Sprite';

export interface Body extends Vector {
  readonly shape: HitShape;
}

/** Says which things touch. What a touch means is each game's business. */
export class CollisionDetector {
  /** Shapes that only share an edge do not touch. */
  static touches(a: Body, b: Body): boolean {
    // Either shape is a box with rounded corners, so one formula serves every pairing.
    const gapX = Math.abs(a.x - b.x) - halfWidth(a.shape) - halfWidth(b.shape);
    const gapY = Math.abs(a.y - b.y) - halfHeight(a.shape) - halfHeight(b.shape);
    if (gapX < 0 && gapY < 0) return true;

    const reach = radius(a.shape) + radius(b.shape);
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
