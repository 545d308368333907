import { withRoom } from './withRoom';

/** The box around something, from its least to its greatest coordinates. */
export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** Most of a crowd's cells are empty, so there are several for each item. */
const CELLS_PER_ITEM = 4;

/** Where each number of an item's box is, in the flat lists that hold four numbers an item. */
const MIN_X = 0;
const MIN_Y = 1;
const MAX_X = 2;
const MAX_Y = 3;
const SIDES = 4;

/**
 * An entry is where its item's box starts in those lists. That is a multiple of four, which leaves two bits to say
 * whether the cell is in the item's first column, and in its first row.
 */
const FIRST_COLUMN = 1;
const FIRST_ROW = 2;
const FIRST_CELL = 3;

/**
 * Finds the items whose bounds meet without trying every pair. Each is filed in every cell that it lies in,
 * and a meeting is reported only from the first cell that both share, so never twice.
 * The cells size themselves to the items. It knows them where they were when it was filled.
 *
 * It is filled with thousands of items on every tick, so it makes no object for any: a counting sort files them
 * in flat lists, which it keeps. Stored runs depend on the order of what it reports.
 */
export class SpatialGrid<Item> {
  private items: readonly Item[] = [];
  private originX = 0;
  private originY = 0;
  private cellSize = 1;
  private cellsAcross = 0;
  private filledCells = 0;
  private boxes = new Float64Array();
  /** The boxes, in cells. */
  private spans = new Int32Array();
  /** By cell: which of the filled cells it is, from 1 in the order that the items first reach them; 0 if it is empty. */
  private ranks = new Int32Array();
  /** By rank: where that cell's entries end, and so where the next one's begin. */
  private ends = new Int32Array();
  /** A rank and then an entry, in the items' order. */
  private unsorted = new Int32Array();
  private entries = new Int32Array();

  /** In place of the last items. */
  fill(items: readonly Item[], boundsOf: (item: Item) => Bounds): void {
    this.items = items;
    this.measure(boundsOf);
    const entryCount = this.findSpans();
    this.countEntries(entryCount);
    this.sortEntries(entryCount);
  }

  near(bounds: Bounds): Item[] {
    const found: Item[] = [];
    if (this.items.length === 0) return found;
    const { boxes, entries, ends } = this;
    const [firstColumn, lastColumn] = [this.columnAt(bounds.minX), this.columnAt(bounds.maxX)];
    const [firstRow, lastRow] = [this.rowAt(bounds.minY), this.rowAt(bounds.maxY)];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const rank = this.ranks[row * this.cellsAcross + column] ?? 0;
        if (rank === 0) continue;
        const firsts = firstsOf(column === firstColumn, row === firstRow);
        for (let at = ends[rank - 1] ?? 0; at < (ends[rank] ?? 0); at++) {
          const entry = entries[at] ?? 0;
          if (
            isFirstShared(entry, firsts) &&
            meets(boxes, entry, bounds.minX, bounds.minY, bounds.maxX, bounds.maxY)
          )
            found.push(this.items[entry >> 2] as Item);
        }
      }
    }
    return found;
  }

  /** By their indices. */
  forEachNearPair(visit: (a: number, b: number) => void): void {
    const { boxes, entries, ends, filledCells } = this;
    for (let rank = 1; rank <= filledCells; rank++) {
      const start = ends[rank - 1] ?? 0;
      const end = ends[rank] ?? 0;
      for (let second = start + 1; second < end; second++) {
        const b = entries[second] ?? 0;
        const box = b & ~FIRST_CELL;
        const minX = boxes[box + MIN_X] ?? 0;
        const minY = boxes[box + MIN_Y] ?? 0;
        const maxX = boxes[box + MAX_X] ?? 0;
        const maxY = boxes[box + MAX_Y] ?? 0;
        for (let first = start; first < second; first++) {
          const a = entries[first] ?? 0;
          if (isFirstShared(a, b) && meets(boxes, a, minX, minY, maxX, maxY)) visit(a >> 2, b >> 2);
        }
      }
    }
  }

  /** Notes each item's box, and sizes the cells by them. */
  private measure(boundsOf: (item: Item) => Bounds): void {
    const count = this.items.length;
    const boxes = (this.boxes = withRoom(this.boxes, count * SIDES));
    let left = Infinity;
    let bottom = Infinity;
    let right = -Infinity;
    let top = -Infinity;
    let totalSize = 0;
    let box = 0;
    for (const item of this.items) {
      const { minX, minY, maxX, maxY } = boundsOf(item);
      left = Math.min(left, (boxes[box + MIN_X] = minX));
      bottom = Math.min(bottom, (boxes[box + MIN_Y] = minY));
      right = Math.max(right, (boxes[box + MAX_X] = maxX));
      top = Math.max(top, (boxes[box + MAX_Y] = maxY));
      totalSize += Math.max(maxX - minX, maxY - minY);
      box += SIDES;
    }

    this.originX = left;
    this.originY = bottom;
    this.cellsAcross = Math.ceil(Math.sqrt(count * CELLS_PER_ITEM));
    const span = Math.max(right - left, top - bottom);
    // Cells smaller than the items would only file each of them many times over.
    this.cellSize = Math.max(span / this.cellsAcross, totalSize / count, Number.EPSILON);
  }

  /** Gives how many entries they come to. */
  private findSpans(): number {
    const { boxes } = this;
    const length = this.items.length * SIDES;
    const spans = (this.spans = withRoom(this.spans, length));
    let entryCount = 0;
    for (let box = 0; box < length; box += SIDES) {
      const firstColumn = (spans[box + MIN_X] = this.columnAt(boxes[box + MIN_X] ?? 0));
      const firstRow = (spans[box + MIN_Y] = this.rowAt(boxes[box + MIN_Y] ?? 0));
      const lastColumn = (spans[box + MAX_X] = this.columnAt(boxes[box + MAX_X] ?? 0));
      const lastRow = (spans[box + MAX_Y] = this.rowAt(boxes[box + MAX_Y] ?? 0));
      entryCount += (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1);
    }
    return entryCount;
  }

  /** Lists the entries, ranks their cells, and leaves each cell's count in `ends`. */
  private countEntries(entryCount: number): void {
    const { spans, cellsAcross } = this;
    const cells = cellsAcross * cellsAcross;
    const ranks = (this.ranks = withRoom(this.ranks, cells).fill(0, 0, cells));
    const counts = (this.ends = withRoom(this.ends, cells + 1).fill(0, 0, cells + 1));
    const unsorted = (this.unsorted = withRoom(this.unsorted, 2 * entryCount));
    let filledCells = 0;
    for (let box = 0, at = 0; at < 2 * entryCount; box += SIDES) {
      const firstColumn = spans[box + MIN_X] ?? 0;
      const firstRow = spans[box + MIN_Y] ?? 0;
      const lastColumn = spans[box + MAX_X] ?? 0;
      const lastRow = spans[box + MAX_Y] ?? 0;
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const rank = (ranks[row * cellsAcross + column] ||= ++filledCells);
          counts[rank] = (counts[rank] ?? 0) + 1;
          unsorted[at++] = rank;
          unsorted[at++] = box | firstsOf(column === firstColumn, row === firstRow);
        }
      }
    }
    this.filledCells = filledCells;
  }

  /** Each count becomes the start of its cell, and filing moves that on to its end. */
  private sortEntries(entryCount: number): void {
    const { ends, unsorted, filledCells } = this;
    const entries = (this.entries = withRoom(this.entries, entryCount));
    for (let rank = 1, start = 0; rank <= filledCells; rank++) {
      const count = ends[rank] ?? 0;
      ends[rank] = start;
      start += count;
    }
    for (let at = 0; at < 2 * entryCount; at += 2) {
      const rank = unsorted[at] ?? 0;
      const place = ends[rank] ?? 0;
      entries[place] = unsorted[at + 1] ?? 0;
      ends[rank] = place + 1;
    }
  }

  private columnAt(x: number): number {
    return this.cellAlong(x - this.originX);
  }

  private rowAt(y: number): number {
    return this.cellAlong(y - this.originY);
  }

  private cellAlong(offset: number): number {
    return Math.max(0, Math.min(this.cellsAcross - 1, Math.floor(offset / this.cellSize)));
  }
}

function firstsOf(isFirstColumn: boolean, isFirstRow: boolean): number {
  return +isFirstColumn * FIRST_COLUMN + +isFirstRow * FIRST_ROW;
}

/** The first cell that two share is in the first column of one of them, and in the first row of one of them. */
function isFirstShared(a: number, b: number): boolean {
  return ((a | b) & FIRST_CELL) === FIRST_CELL;
}

/** All four sides are tried: in a crowd, that is quicker than a branch that cannot be foreseen. */
function meets(
  boxes: Float64Array,
  entry: number,
  minX: number,
  minY: number,
  maxX: number,
  maxY: number,
): boolean {
  const box = entry & ~FIRST_CELL;
  const across = +((boxes[box + MIN_X] ?? 0) <= maxX) & +(minX <= (boxes[box + MAX_X] ?? 0));
  const along = +((boxes[box + MIN_Y] ?? 0) <= maxY) & +(minY <= (boxes[box + MAX_Y] ?? 0));
  return (across & along) === 1;
}
