import { clamp, type Rect, type Size, type Vector } from '../../../model/core/geometry';
import { rect } from '../../widgets/rects';

/** The last shows the largest map of tiles whole. */
const TILE_ZOOMS = [48, 36, 26, 20, 15, 8, 4, 2, 0.75];

/** The part of a map that an editor shows, and the one conversion between its cells and the stage. */
export class MapWindow {
  private zoomIndex = 0;
  /** In cells. */
  private middle: Vector = { x: 0, y: 0 };

  constructor(
    private readonly workArea: () => Rect,
    private readonly mapSize: () => Size,
    /** Stage pixels to a cell, from the nearest view to the farthest. */
    private readonly zooms: readonly number[] = TILE_ZOOMS,
  ) {
    this.fit();
  }

  /** On the stage. */
  get area(): Rect {
    return this.workArea();
  }

  get cellSize(): number {
    return this.zooms[this.zoomIndex] ?? 1;
  }

  /** In cells. A map that fits is centred, and a larger one never scrolls out of sight. */
  get shown(): Rect {
    const map = this.mapSize();
    const width = this.area.width / this.cellSize;
    const height = this.area.height / this.cellSize;
    const start = (middle: number, seen: number, cells: number): number =>
      cells <= seen ? (cells - seen) / 2 : clamp(middle - seen / 2, 0, cells - seen);
    return rect(
      start(this.middle.x, width, map.width),
      start(this.middle.y, height, map.height),
      width,
      height,
    );
  }

  /** `point` is measured from the corner of `area`. */
  cellAt(point: Vector): Vector {
    const { shown, cellSize } = this;
    return { x: Math.floor(shown.x + point.x / cellSize), y: Math.floor(shown.y + point.y / cellSize) };
  }

  toStage({ x, y, width, height }: Rect): Rect {
    const { area, shown, cellSize } = this;
    return rect(
      area.x + (x - shown.x) * cellSize,
      area.y + (y - shown.y) * cellSize,
      width * cellSize,
      height * cellSize,
    );
  }

  fit(): void {
    const { width, height } = this.mapSize();
    const whole = this.zooms.findIndex(
      (size) => width * size <= this.area.width && height * size <= this.area.height,
    );
    this.zoomIndex = whole === -1 ? this.zooms.length - 1 : whole;
  }

  /** In by 1, or out by -1. */
  zoom(steps: number, toward: Vector): void {
    this.zoomIndex = clamp(this.zoomIndex - steps, 0, this.zooms.length - 1);
    this.middle = toward;
  }

  /** By stage pixels. */
  scroll(by: Vector): void {
    const { x, y, width, height } = this.shown;
    this.middle = { x: x + width / 2 + by.x / this.cellSize, y: y + height / 2 + by.y / this.cellSize };
  }

  /** Scrolls as little as brings a cell and its neighbours into view. */
  reveal(cell: Vector): void {
    const { x, y, width, height } = this.shown;
    this.middle = {
      x: clamp(x, cell.x + 2 - width, cell.x - 1) + width / 2,
      y: clamp(y, cell.y + 2 - height, cell.y - 1) + height / 2,
    };
  }
}
