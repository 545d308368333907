import type { Immutable } from '../../core/ReadOnly';
import { DIRECTIONS, type Direction } from '../map/Direction';
import type { TileMap } from '../map/TileMap';
import { BEAT } from './tuning';

const MOST_PLACES_KEPT = 600;

/**
 * The ways to places nearby. Chasers have one goal, and share one A* search. Errands have many, so each is a
 * breadth-first search that stops at `BEAT.farthestSteps`, and costs the same on a map of any size.
 */
export class Errands implements Immutable {
  readonly immutable = true;
  private readonly stepsByPlace = new Map<number, ReadonlyMap<number, number>>();

  constructor(private readonly map: TileMap) {}

  /** For each cell that is near enough. */
  stepsTo(place: number): ReadonlyMap<number, number> {
    const known = this.stepsByPlace.get(place);
    if (known !== undefined) return known;
    const steps = new Map([[place, 0]]);
    for (const [cell, count] of steps) {
      if (count === BEAT.farthestSteps) break;
      for (const direction of DIRECTIONS) {
        const next = this.map.neighbour(cell, direction);
        if (next !== null && !steps.has(next)) steps.set(next, count + 1);
      }
    }
    if (this.stepsByPlace.size === MOST_PLACES_KEPT) this.stepsByPlace.clear();
    this.stepsByPlace.set(place, steps);
    return steps;
  }

  /** Every direction in which a shortest walk sets out. None at the place itself, or too far from it. */
  waysToward(start: number, place: number): Direction[] {
    const steps = this.stepsTo(place);
    const nearer = (steps.get(start) ?? 0) - 1;
    return DIRECTIONS.filter((way) => steps.get(this.map.neighbour(start, way) ?? -1) === nearer);
  }
}
