import type { TileMap } from './TileMap';

/** A breadth-first search for the nearest of many cells. It costs only as much as the ground that it covers. */
export class NearestFinder {
  /** For each cell, the last search that reached it. */
  private readonly marks: Int32Array;
  private search = 0;

  constructor(private readonly map: TileMap) {
    this.marks = new Int32Array(map.codes.length);
  }

  /** Null if none of them can be walked to. */
  nearestOf(goals: ReadonlySet<number>, start: number): { cell: number; steps: number } | null {
    const { exits, strides } = this.map;
    this.marks[start] = ++this.search;
    let front = goals.size === 0 ? [] : [start];
    for (let steps = 0; front.length > 0; steps++) {
      const beyond: number[] = [];
      for (const cell of front) {
        if (goals.has(cell)) return { cell, steps };
        for (let way = 0; way < strides.length; way++) {
          const next = cell + (strides[way] ?? 0);
          if (((exits[cell] ?? 0) & (1 << way)) === 0 || this.marks[next] === this.search) continue;
          this.marks[next] = this.search;
          beyond.push(next);
        }
      }
      front = beyond;
    }
    return null;
  }
}
