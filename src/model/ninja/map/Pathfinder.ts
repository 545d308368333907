import { DIRECTIONS, type Direction } from './Direction';
import type { TileMap } from './TileMap';

/**
 * A* over a map's floor, with the Manhattan distance as its estimate.
 *
 * It searches from the goal back to whoever asks, and keeps the search. The next to ask about the same goal
 * resumes it, so fifty chasers cost little more than one. Every answer is made of exact distances alone, so it
 * never depends on what was asked before.
 *
 * On a four-way grid a step leaves a cell's cost (steps so far plus estimate) as it was, or raises it by two.
 * The open list is therefore two stacks, and needs no heap.
 */
export class Pathfinder {
  private readonly steps: Int32Array;
  /** `search` for a cell that is open in this search, `search + 1` once its steps are exact. Less is stale. */
  private readonly marks: Int32Array;
  private search = 0;
  private goal = -1;
  private aimX = 0;
  private aimY = 0;
  private cheapest: number[] = [];
  private dearer: number[] = [];

  constructor(private readonly map: TileMap) {
    this.steps = new Int32Array(map.codes.length);
    this.marks = new Int32Array(map.codes.length);
  }

  /** The length of a shortest walk, or null if there is none. */
  stepsBetween(start: number, goal: number): number | null {
    if (!this.map.connects(start, goal)) return null;
    if (goal !== this.goal) this.begin(goal, start);
    while (this.marks[start] !== this.search + 1) this.expandCheapest();
    return this.steps[start] ?? null;
  }

  /** The cells of one shortest walk, both ends included. Empty if there is none. */
  pathBetween(start: number, goal: number): number[] {
    if (this.stepsBetween(start, goal) === null) return [];
    const path = [start];
    for (let cell = start; cell !== goal; path.push(cell)) cell = this.settledStepFrom(cell);
    return path;
  }

  /** Every direction in which a shortest walk sets out. */
  waysToward(start: number, goal: number): Direction[] {
    const steps = this.stepsBetween(start, goal);
    if (steps === null) return [];
    return DIRECTIONS.filter((direction) => {
      const next = this.map.neighbour(start, direction);
      return next !== null && this.stepsBetween(next, goal) === steps - 1;
    });
  }

  /** The search reached every settled cell from a settled neighbour that is one step nearer the goal. */
  private settledStepFrom(cell: number): number {
    const { exits, strides } = this.map;
    const nearer = (this.steps[cell] ?? 0) - 1;
    for (let way = 0; way < strides.length; way++) {
      const next = cell + (strides[way] ?? 0);
      const isOpen = ((exits[cell] ?? 0) & (1 << way)) !== 0;
      if (isOpen && this.marks[next] === this.search + 1 && this.steps[next] === nearer) return next;
    }
    return this.goal;
  }

  private begin(goal: number, aim: number): void {
    ({ x: this.aimX, y: this.aimY } = this.map.positionOf(aim));
    this.goal = goal;
    this.search += 2;
    this.steps[goal] = 0;
    this.marks[goal] = this.search;
    this.cheapest = [goal];
    this.dearer = [];
  }

  private expandCheapest(): void {
    const { map, marks, search } = this;
    const cell = this.cheapest.pop();
    if (cell === undefined) {
      [this.cheapest, this.dearer] = [this.dearer, this.cheapest];
      return;
    }
    if (marks[cell] !== search) return;
    marks[cell] = search + 1;

    const { width } = map;
    const exits = map.exits[cell] ?? 0;
    const steps = (this.steps[cell] ?? 0) + 1;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    if (exits & 1) this.open(cell - width, steps, y > this.aimY);
    if (exits & 2) this.open(cell + 1, steps, x < this.aimX);
    if (exits & 4) this.open(cell + width, steps, y < this.aimY);
    if (exits & 8) this.open(cell - 1, steps, x > this.aimX);
  }

  private open(cell: number, steps: number, nearsAim: boolean): void {
    const isKnown = (this.marks[cell] ?? 0) >= this.search;
    if (isKnown && (this.steps[cell] ?? 0) <= steps) return;
    this.marks[cell] = this.search;
    this.steps[cell] = steps;
    (nearsAim ? this.cheapest : this.dearer).push(cell);
  }
}
