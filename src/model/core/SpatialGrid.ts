/** The box around something, from its least to its greatest coordinates. */
export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

interface Entry<Item> extends Bounds {
  readonly item: Item;
  /** The first of the cells that it lies in. */
  readonly column: number;
  readonly row: number;
}

interface Cell<Item> {
  readonly column: number;
  readonly row: number;
  readonly entries: Entry<Item>[];
}

/** Most of a crowd's cells are empty, so there are several for each item. */
const CELLS_PER_ITEM = 4;

/**
 * Finds the items whose bounds meet without trying every pair. Each is filed in every cell that it lies in,
 * and a meeting is reported only from the first cell that both share, so never twice.
 * The cells size themselves to the items. It knows them where they were when it was made.
 */
export class SpatialGrid<Item> {
  private readonly originX: number;
  private readonly originY: number;
  private readonly cellSize: number;
  private readonly cellsAcross: number;
  private readonly cells: (Cell<Item> | undefined)[];
  private readonly filledCells: Cell<Item>[] = [];

  constructor(items: readonly Item[], boundsOf: (item: Item) => Bounds) {
    const measured = items.map((item) => ({ item, bounds: boundsOf(item) }));
    let [minX, minY, maxX, maxY, totalSize] = [Infinity, Infinity, -Infinity, -Infinity, 0];
    for (const { bounds } of measured) {
      minX = Math.min(minX, bounds.minX);
      minY = Math.min(minY, bounds.minY);
      maxX = Math.max(maxX, bounds.maxX);
      maxY = Math.max(maxY, bounds.maxY);
      totalSize += Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
    }

    this.originX = minX;
    this.originY = minY;
    this.cellsAcross = Math.ceil(Math.sqrt(items.length * CELLS_PER_ITEM));
    const span = Math.max(maxX - minX, maxY - minY);
    // Cells smaller than the items would only file each of them many times over.
    this.cellSize = Math.max(span / this.cellsAcross, totalSize / items.length, Number.EPSILON);
    this.cells = Array<undefined>(this.cellsAcross * this.cellsAcross);
    for (const { item, bounds } of measured) this.file(item, bounds);
  }

  near(bounds: Bounds): Item[] {
    const found: Item[] = [];
    if (this.filledCells.length === 0) return found;
    const area = this.entryOf(null, bounds);
    const lastColumn = this.columnAt(bounds.maxX);
    const lastRow = this.rowAt(bounds.maxY);
    for (let row = area.row; row <= lastRow; row++) {
      for (let column = area.column; column <= lastColumn; column++) {
        const cell = this.cells[row * this.cellsAcross + column];
        if (cell === undefined) continue;
        for (const entry of cell.entries) {
          if (meet(area, entry) && isFirstShared(cell, area, entry)) found.push(entry.item);
        }
      }
    }
    return found;
  }

  forEachNearPair(visit: (a: Item, b: Item) => void): void {
    for (const cell of this.filledCells) {
      const { entries } = cell;
      for (let second = 1; second < entries.length; second++) {
        for (let first = 0; first < second; first++) {
          const a = entries[first];
          const b = entries[second];
          if (a && b && isFirstShared(cell, a, b) && meet(a, b)) visit(a.item, b.item);
        }
      }
    }
  }

  private file(item: Item, bounds: Bounds): void {
    const entry = this.entryOf(item, bounds);
    const lastColumn = this.columnAt(bounds.maxX);
    const lastRow = this.rowAt(bounds.maxY);
    for (let row = entry.row; row <= lastRow; row++) {
      for (let column = entry.column; column <= lastColumn; column++) {
        const cell = (this.cells[row * this.cellsAcross + column] ??= { column, row, entries: [] });
        if (cell.entries.push(entry) === 1) this.filledCells.push(cell);
      }
    }
  }

  private entryOf<Held>(item: Held, { minX, minY, maxX, maxY }: Bounds): Entry<Held> {
    return { item, minX, minY, maxX, maxY, column: this.columnAt(minX), row: this.rowAt(minY) };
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

type Place = Pick<Cell<unknown>, 'column' | 'row'>;

function isFirstShared(cell: Place, a: Place, b: Place): boolean {
  return cell.column === Math.max(a.column, b.column) && cell.row === Math.max(a.row, b.row);
}

function meet(a: Bounds, b: Bounds): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}
