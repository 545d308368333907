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
 * The cells size themselves to the items. It knows them where they were when it was made.
 *
 * It is made anew for thousands of items on every tick, so it makes no object for any: a counting sort files them
 * in flat lists. Stored runs depend on the order of what it reports.
 */
export class SpatialGrid<Item> {
  private readonly boxes: Float64Array;
  private readonly originX: number;
  private readonly originY: number;
  private readonly cellSize: number;
  private readonly cellsAcross: number;
  /** By cell: which of the filled cells it is, from 1 in the order that the items first reach them; 0 if it is empty. */
  private readonly ranks: Int32Array;
  /** By rank: where that cell's entries end, and so where the next one's begin. */
  private readonly ends: number[] = [0];
  private readonly entries: Int32Array;

  constructor(
    private readonly items: readonly Item[],
    boundsOf: (item: Item) => Bounds,
  ) {
    const count = items.length;
    const boxes = (this.boxes = new Float64Array(count * SIDES));
    let left = Infinity;
    let bottom = Infinity;
    let right = -Infinity;
    let top = -Infinity;
    let totalSize = 0;
    let box = 0;
    for (const item of items) {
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
    this.ranks = new Int32Array(this.cellsAcross * this.cellsAcross);
    this.entries = this.file();
  }

  near(bounds: Bounds): Item[] {
    const found: Item[] = [];
    if (this.entries.length === 0) return found;
    const { boxes, entries, ends } = this;
    const [firstColumn, lastColumn] = [this.columnAt(bounds.minX), this.columnAt(bounds.maxX)];
    const [firstRow, lastRow] = [this.rowAt(bounds.minY), this.rowAt(bounds.maxY)];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const rank = this.ranks[row * this.cellsAcross + column] ?? 0;
        if (rank === 0) continue;
        const firsts = (column === firstColumn ? FIRST_COLUMN : 0) | (row === firstRow ? FIRST_ROW : 0);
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
    const { boxes, entries, ends } = this;
    for (let rank = 1; rank < ends.length; rank++) {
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

  /** Counts each cell's entries, which says where in the list they belong, and then puts them there. */
  private file(): Int32Array {
    const { boxes, ranks, ends } = this;
    const spans = new Int32Array(boxes.length);
    for (let box = 0; box < boxes.length; box += SIDES) {
      spans[box + MIN_X] = this.columnAt(boxes[box + MIN_X] ?? 0);
      spans[box + MIN_Y] = this.rowAt(boxes[box + MIN_Y] ?? 0);
      spans[box + MAX_X] = this.columnAt(boxes[box + MAX_X] ?? 0);
      spans[box + MAX_Y] = this.rowAt(boxes[box + MAX_Y] ?? 0);
    }
    this.forEachEntry(spans, (cell) => {
      const rank = (ranks[cell] ||= ends.push(0) - 1);
      ends[rank] = (ends[rank] ?? 0) + 1;
    });

    // Each count becomes the start of its cell, and filing moves that on to its end.
    let total = 0;
    for (let rank = 1; rank < ends.length; rank++) {
      const count = ends[rank] ?? 0;
      ends[rank] = total;
      total += count;
    }
    const entries = new Int32Array(total);
    this.forEachEntry(spans, (cell, entry) => {
      const rank = ranks[cell] ?? 0;
      const at = ends[rank] ?? 0;
      entries[at] = entry;
      ends[rank] = at + 1;
    });
    return entries;
  }

  /** `spans` are the boxes, in cells. */
  private forEachEntry(spans: Int32Array, visit: (cell: number, entry: number) => void): void {
    for (let box = 0; box < spans.length; box += SIDES) {
      const firstColumn = spans[box + MIN_X] ?? 0;
      const firstRow = spans[box + MIN_Y] ?? 0;
      for (let row = firstRow; row <= (spans[box + MAX_Y] ?? 0); row++) {
        for (let column = firstColumn; column <= (spans[box + MAX_X] ?? 0); column++) {
          const firsts = (column === firstColumn ? FIRST_COLUMN : 0) | (row === firstRow ? FIRST_ROW : 0);
          visit(row * this.cellsAcross + column, box | firsts);
        }
      }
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

/** The first cell that two share is in the first column of one of them, and in the first row of one of them. */
function isFirstShared(a: number, b: number): boolean {
  return ((a | b) & FIRST_CELL) === FIRST_CELL;
}

function meets(
  boxes: Float64Array,
  entry: number,
  minX: number,
  minY: number,
  maxX: number,
  maxY: number,
): boolean {
  const box = entry & ~FIRST_CELL;
  return (
    (boxes[box + MIN_X] ?? 0) <= maxX &&
    minX <= (boxes[box + MAX_X] ?? 0) &&
    (boxes[box + MIN_Y] ?? 0) <= maxY &&
    minY <= (boxes[box + MAX_Y] ?? 0)
  );
}
