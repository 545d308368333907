import type { Vector } from '../../core/geometry';
import type { Immutable } from '../../core/ReadOnly';
import { CODE } from '../tuning';
import { DIRECTIONS, type Direction } from './Direction';
import type { Grid } from './MapDraft';

const EXIT_BITS: Readonly<Record<Direction, number>> = { up: 1, right: 2, down: 4, left: 8 };

/** The ground of a level, which never changes. A cell is a number: its place in reading order. */
export class TileMap implements Grid, Immutable {
  readonly immutable = true;
  readonly width: number;
  readonly height: number;
  readonly codes: Readonly<Int8Array>;
  /** For each cell, a bit for each of `DIRECTIONS` that leads to floor. */
  readonly exits: Readonly<Uint8Array>;
  /** What a step in each of `DIRECTIONS` adds to a cell. */
  readonly strides: readonly number[];
  /** Cells that can be walked between share a number. Walls have 0. */
  private readonly regions: Int32Array;

  constructor({ width, height, codes }: Grid) {
    this.width = width;
    this.height = height;
    this.codes = codes;
    this.strides = [-width, 1, width, -1];
    this.exits = this.findExits();
    this.regions = this.findRegions();
  }

  codeAt(cell: number): number {
    return this.codes[cell] ?? CODE.stone;
  }

  isWall(cell: number): boolean {
    const code = this.codeAt(cell);
    return code >= CODE.hedge && code <= CODE.moat;
  }

  positionOf(cell: number): Vector {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** Null beyond the map's edge. */
  cellAt(x: number, y: number): number | null {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : null;
  }

  /** The floor one step away, or null at a wall or the map's edge. */
  neighbour(cell: number, direction: Direction): number | null {
    if (((this.exits[cell] ?? 0) & EXIT_BITS[direction]) === 0) return null;
    return cell + (this.strides[DIRECTIONS.indexOf(direction)] ?? 0);
  }

  neighbours(cell: number): number[] {
    return DIRECTIONS.map((direction) => this.neighbour(cell, direction)).filter((next) => next !== null);
  }

  /** As the crow flies, and squared so that it stays a whole number. */
  squaredDistance(a: number, b: number): number {
    const across = (a % this.width) - (b % this.width);
    const down = Math.floor(a / this.width) - Math.floor(b / this.width);
    return across * across + down * down;
  }

  /** Walls too. */
  cellsWithin(middle: number, reach: number): number[] {
    const { x, y } = this.positionOf(middle);
    const cells: number[] = [];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const cell = this.cellAt(x + across, y + down);
        if (cell !== null && across * across + down * down <= reach * reach) cells.push(cell);
      }
    }
    return cells;
  }

  connects(a: number, b: number): boolean {
    return this.regions[a] !== 0 && this.regions[a] === this.regions[b];
  }

  private findExits(): Uint8Array {
    const { width } = this;
    const exits = new Uint8Array(this.codes.length);
    const join = (a: number, towardB: number, b: number, towardA: number): void => {
      if (this.isWall(b)) return;
      exits[a] = (exits[a] ?? 0) | towardB;
      exits[b] = (exits[b] ?? 0) | towardA;
    };
    for (let cell = 0; cell < exits.length; cell++) {
      if (this.isWall(cell)) continue;
      if (cell % width > 0) join(cell, EXIT_BITS.left, cell - 1, EXIT_BITS.right);
      if (cell >= width) join(cell, EXIT_BITS.up, cell - width, EXIT_BITS.down);
    }
    return exits;
  }

  private findRegions(): Int32Array {
    const { exits, strides } = this;
    const regions = new Int32Array(exits.length);
    const pending: number[] = [];
    for (let first = 0; first < regions.length; first++) {
      if (regions[first] !== 0 || this.isWall(first)) continue;
      regions[first] = first + 1;
      for (let cell: number | undefined = first; cell !== undefined; cell = pending.pop()) {
        for (let way = 0; way < strides.length; way++) {
          const next = cell + (strides[way] ?? 0);
          if (((exits[cell] ?? 0) & (1 << way)) === 0 || regions[next] !== 0) continue;
          regions[next] = first + 1;
          pending.push(next);
        }
      }
    }
    return regions;
  }
}
