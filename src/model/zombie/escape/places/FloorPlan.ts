import { clamp, distance, type Vector } from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import type { Immutable } from '../../../core/ReadOnly';
import { PLACE_SIZE, TILE_PX, WALL_GAP_PX } from '../tuning';

const COLUMNS = PLACE_SIZE.width / TILE_PX;
const ROWS = PLACE_SIZE.height / TILE_PX;
const SIDES = [-1, 1, -COLUMNS, COLUMNS];
/** Sides first, so that a body slides along a straight wall without catching on its joints. */
const AROUND = [...SIDES, -COLUMNS - 1, -COLUMNS + 1, COLUMNS - 1, COLUMNS + 1];
const SHOULDERS = [-WALL_GAP_PX, WALL_GAP_PX];
const PROBE_PX = 4;
/** No waypoint is further off than this, short of the goal itself. */
const MOST_STEPS_AHEAD = 6;
const UNKNOWN = -1;

/** On the floor: nothing, the start, a barrel, where a key may lie, the door, the generator and the helipad. */
export type Marker = '.' | 'S' | 'B' | 'K' | 'D' | 'G' | 'H';

/** The ways to one tile. */
interface Routes {
  readonly steps: Int16Array;
  /** By tile: the furthest tile on the way that can be walked to in a straight line. */
  readonly waypoints: Int16Array;
}

/**
 * The walls of a place, and the ways round them. In its rows a dot or a capital is floor, and anything else is solid.
 * It works each route out when first asked, and the answer depends on the rows alone.
 */
export class FloorPlan implements Immutable {
  readonly immutable = true;
  /** The floor along the outer walls, where zombies come in. */
  readonly entrances: readonly Vector[];
  private readonly tiles: readonly string[];
  private readonly solid: readonly boolean[];
  private readonly open: readonly boolean[];
  private readonly centres: readonly Vector[];
  private readonly wallsAround: readonly (readonly Vector[])[];
  private readonly routes = Array<Routes | undefined>(COLUMNS * ROWS).fill(undefined);

  constructor(readonly rows: readonly string[]) {
    this.tiles = rows.join('').split('');
    this.solid = this.tiles.map((tile) => !/[.A-Z]/.test(tile));
    this.centres = this.tiles.map((_, tile) => ({
      x: ((tile % COLUMNS) + 0.5) * TILE_PX - PLACE_SIZE.width / 2,
      y: PLACE_SIZE.height / 2 - (Math.floor(tile / COLUMNS) + 0.5) * TILE_PX,
    }));
    this.wallsAround = this.tiles.map((_, tile) =>
      AROUND.filter((way) => this.solid[tile + way]).map((way) => this.centreOf(tile + way)),
    );
    this.open = this.wallsAround.map((walls, tile) => walls.length === 0 && !this.solid[tile]);
    this.entrances = this.centres.filter(
      (_, tile) => !this.solid[tile] && SIDES.some((way) => this.tiles[tile + way] === '#'),
    );
  }

  placesOf(marker: Marker): Vector[] {
    return this.centres.filter((_, tile) => this.tiles[tile] === marker);
  }

  placeOf(marker: Marker): Vector {
    const [place] = this.placesOf(marker);
    if (place === undefined) throw new RangeError(`The floor plan has no "${marker}".`);
    return place;
  }

  isSolidAt(x: number, y: number): boolean {
    return this.solid[tileAt(x, y)] ?? true;
  }

  /** Far enough from every wall that nothing there needs settling. */
  isOpenAt(x: number, y: number): boolean {
    return this.open[tileAt(x, y)] ?? false;
  }

  /** Where a body that tries for `place` ends up: pushed clear of the walls, or back at `from` if it is inside one. */
  settled(place: Vector, from: Vector): Vector {
    const tile = tileAt(place.x, place.y);
    if (this.solid[tile] ?? true) return from;
    let { x, y } = place;
    for (const wall of this.wallsAround[tile] ?? []) {
      const gapX = x - clamp(x, wall.x - TILE_PX / 2, wall.x + TILE_PX / 2);
      const gapY = y - clamp(y, wall.y - TILE_PX / 2, wall.y + TILE_PX / 2);
      const gap = Math.sqrt(gapX * gapX + gapY * gapY);
      if (gap === 0) return from;
      if (gap >= WALL_GAP_PX) continue;
      x += (gapX * (WALL_GAP_PX - gap)) / gap;
      y += (gapY * (WALL_GAP_PX - gap)) / gap;
    }
    return { x, y };
  }

  /** How far a line runs before it meets a wall, up to `mostPx`. */
  reach({ x, y }: Vector, { x: wayX, y: wayY }: Vector, mostPx: number): number {
    for (let along = PROBE_PX; along < mostPx; along += PROBE_PX)
      if (this.isSolidAt(x + wayX * along, y + wayY * along)) return along - PROBE_PX;
    return mostPx;
  }

  canSee(from: Vector, to: Vector): boolean {
    const apart = distance(from, to);
    return this.reach(from, { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart }, apart) === apart;
  }

  /** What to walk straight at, to get from one place to another. It is `to` itself once nothing is in the way. */
  waypoint(from: Vector, to: Vector): Vector {
    const start = tileAt(from.x, from.y);
    const goal = tileAt(to.x, to.y);
    const { steps, waypoints } = this.routesTo(goal);
    let waypoint = waypoints[start] ?? goal;
    if (waypoint === UNKNOWN) waypoint = waypoints[start] = this.furthestInSight(start, goal, steps);
    return waypoint === goal ? to : this.centreOf(waypoint);
  }

  /** How many tiles the walk is; -1 if there is no way. */
  stepsBetween(from: Vector, to: Vector): number {
    return this.routesTo(tileAt(to.x, to.y)).steps[tileAt(from.x, from.y)] ?? UNKNOWN;
  }

  private routesTo(goal: number): Routes {
    return (this.routes[goal] ??= {
      steps: this.flood(goal),
      waypoints: new Int16Array(COLUMNS * ROWS).fill(UNKNOWN),
    });
  }

  private flood(goal: number): Int16Array {
    const steps = new Int16Array(COLUMNS * ROWS).fill(UNKNOWN);
    steps[goal] = 0;
    const queue = [goal];
    for (const tile of queue) {
      for (const way of SIDES) {
        if (this.solid[tile + way] !== false || steps[tile + way] !== UNKNOWN) continue;
        steps[tile + way] = (steps[tile] ?? 0) + 1;
        queue.push(tile + way);
      }
    }
    return steps;
  }

  private furthestInSight(start: number, goal: number, steps: Int16Array): number {
    if (this.isWalkable(start, goal)) return goal;
    let tile = start;
    for (let ahead = 0; ahead < MOST_STEPS_AHEAD; ahead++) {
      const next = this.stepFrom(tile, goal, steps);
      if (next === undefined || !this.isWalkable(start, next)) break;
      tile = next;
    }
    return tile;
  }

  /** Of the neighbours that are a step nearer, the one that keeps closest to the straight line. */
  private stepFrom(tile: number, goal: number, steps: Int16Array): number | undefined {
    const way = leastBy(SIDES, (side) =>
      steps[tile + side] === (steps[tile] ?? 0) - 1
        ? distance(this.centreOf(tile + side), this.centreOf(goal))
        : Infinity,
    );
    return way === undefined || tile === goal ? undefined : tile + way;
  }

  /** In a straight line, with room for a body's width. */
  private isWalkable(start: number, end: number): boolean {
    const [from, to] = [this.centreOf(start), this.centreOf(end)];
    const probes = Math.ceil(distance(from, to) / WALL_GAP_PX);
    for (let probe = 1; probe < probes; probe++) {
      const x = from.x + ((to.x - from.x) * probe) / probes;
      const y = from.y + ((to.y - from.y) * probe) / probes;
      if (this.isOpenAt(x, y)) continue;
      for (const side of SHOULDERS)
        if (this.isSolidAt(x + side, y - WALL_GAP_PX) || this.isSolidAt(x + side, y + WALL_GAP_PX))
          return false;
    }
    return true;
  }

  private centreOf(tile: number): Vector {
    return this.centres[tile] ?? { x: 0, y: 0 };
  }
}

/** Beyond the edges it gives one of the outer wall's, or none. */
function tileAt(x: number, y: number): number {
  const column = (x / TILE_PX + COLUMNS / 2) | 0;
  return column < 0 || column >= COLUMNS ? 0 : ((ROWS / 2 - y / TILE_PX) | 0) * COLUMNS + column;
}
