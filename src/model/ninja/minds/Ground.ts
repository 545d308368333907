import { DIRECTIONS } from '../map/Direction';
import type { TileMap } from '../map/TileMap';

const MOST_CELLS = 900;

/** The floor around a player, numbered from 0 so that a plan can keep its figures in small arrays. */
export class Ground {
  readonly cells: number[];
  /** Four for each spot, in the order of `DIRECTIONS`: the spot that a step leads to, or its own. */
  readonly beside: Int32Array;
  /** It holds all that she can walk to. */
  readonly isWhole: boolean;
  private readonly spots: Int16Array;

  constructor(
    readonly map: TileMap,
    start: number,
  ) {
    const found = new Set([start]);
    for (const cell of found)
      if (found.size < MOST_CELLS) for (const next of map.neighbours(cell)) found.add(next);
    this.cells = [...found];
    this.isWhole = found.size < MOST_CELLS;
    this.spots = new Int16Array(map.codes.length).fill(-1);
    for (const [spot, cell] of this.cells.entries()) this.spots[cell] = spot;
    this.beside = Int32Array.from(
      this.cells.flatMap((cell, spot) =>
        DIRECTIONS.map((way) => this.spotOf(map.neighbour(cell, way) ?? cell)).map((next) =>
          next < 0 ? spot : next,
        ),
      ),
    );
  }

  /** The spots within so many steps of one, nearest first; and for each number of steps, how many of them that is. */
  around(start: number, mostSteps: number): { spots: number[]; counts: number[] } {
    const isFound = new Uint8Array(this.cells.length);
    const spots = [start];
    const counts = [1];
    isFound[start] = 1;
    for (let index = 0; counts.length <= mostSteps; counts.push(spots.length)) {
      for (const end = spots.length; index < end; index++) {
        for (let way = 0; way < 4; way++) {
          const next = this.beside[4 * (spots[index] ?? 0) + way] ?? 0;
          if (isFound[next] === 0) spots.push(next);
          isFound[next] = 1;
        }
      }
    }
    return { spots, counts };
  }

  /** -1 for a cell that is not on it. */
  spotOf(cell: number): number {
    return this.spots[cell] ?? -1;
  }
}
