import type { Vector } from '../../core/geometry';
import type { Scenery } from '../kinds';
import type { Placement, Route } from './Route';
import type { Layout, Setting, Terms } from './RoutePlan';

/** A route that came from files. */
export class FixedRoute implements Route {
  readonly id: string | null;
  readonly scenery: Scenery;
  readonly goldSeconds: number;
  readonly terms: Terms;
  readonly taxi: Vector;
  readonly driver: Vector;
  private readonly placements: readonly Placement[];
  private readonly showers: Layout['showers'];

  constructor(setting: Setting, layout: Layout) {
    this.id = setting.id;
    this.scenery = setting.scenery;
    this.goldSeconds = setting.goldSeconds;
    this.terms = setting.terms ?? {};
    this.taxi = layout.taxi;
    this.driver = layout.driver;
    this.placements = inRoadOrder(layout.placements);
    this.showers = layout.showers;
  }

  placement(index: number): Placement | undefined {
    return this.placements[index];
  }

  rainsAt(frame: number): boolean {
    const next = this.showers.find(([, end]) => end > frame);
    return next !== undefined && next[0] <= frame;
  }
}

/** Even ties are settled by what the rows hold, so the order of a file's rows changes nothing. */
export function inRoadOrder(placements: readonly Placement[]): Placement[] {
  return placements.toSorted(
    (a, b) => b.y - a.y || a.x - b.x || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1),
  );
}
