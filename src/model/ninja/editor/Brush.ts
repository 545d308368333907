import { clamp, lerp, type Rect, type Vector } from '../../core/geometry';
import type { Grid } from '../map/MapDraft';
import { CODE } from '../tuning';
import type { MapDocument } from './MapDocument';

export type Tool = 'pen' | 'box' | 'fill' | 'select' | 'paste';

interface Stroke {
  readonly from: Vector;
  readonly code: number;
}

/** The cursor on a map and what it paints. A mouse and the keys both work it the same way: down, move, up. */
export class Brush {
  code: number = CODE.hedge;
  tool: Tool = 'pen';
  stroke: Stroke | null = null;
  private marked: Rect | null = null;
  private loaded: Grid | null = null;
  private wanted: Vector = { x: 1, y: 1 };

  constructor(readonly document: MapDocument) {}

  /** Always on the map, even after it has shrunk. */
  get cursor(): Vector {
    const { width, height } = this.document.draft;
    return { x: clamp(this.wanted.x, 0, width - 1), y: clamp(this.wanted.y, 0, height - 1) };
  }

  get codeAtCursor(): number {
    const { width, codes } = this.document.draft;
    return codes[this.cursor.y * width + this.cursor.x] ?? CODE.floor;
  }

  /** Whether a stroke runs from one corner to another. */
  get spansBox(): boolean {
    return this.tool === 'box' || this.tool === 'select';
  }

  /** It lasts while the tool is Select, and the map is large enough to hold it. */
  get selection(): Rect | null {
    const { marked, tool } = this;
    const { width, height } = this.document.draft;
    const fits = marked !== null && marked.x + marked.width <= width && marked.y + marked.height <= height;
    return tool === 'select' && fits ? marked : null;
  }

  /** The selection, or else the whole map. */
  get area(): Rect {
    const { width, height } = this.document.draft;
    return this.selection ?? { x: 0, y: 0, width, height };
  }

  /** What the Paste tool stamps. */
  get patch(): Grid | null {
    return this.tool === 'paste' ? this.loaded : null;
  }

  choose(tool: Tool): void {
    this.cancel();
    this.marked = null;
    this.tool = tool;
  }

  takeUp(patch: Grid): void {
    this.choose('paste');
    this.loaded = patch;
  }

  down(code = this.code): void {
    if (this.patch !== null) return this.document.stamp(this.patch, this.cursor);
    if (this.tool === 'fill') return this.document.fill(this.cursor, code);
    this.stroke = { from: this.cursor, code };
    if (this.tool === 'pen') this.document.paint([this.cursor], code, this.stroke);
  }

  moveTo(position: Vector): void {
    const { cursor: from, stroke } = this;
    this.wanted = position;
    if (stroke !== null && this.tool === 'pen')
      this.document.paint(line(from, this.cursor), stroke.code, stroke);
  }

  up(): void {
    const { stroke } = this;
    if (stroke !== null && this.tool === 'box')
      this.document.paint(outline(stroke.from, this.cursor), stroke.code);
    if (stroke !== null && this.tool === 'select') this.marked = boxOf(stroke.from, this.cursor);
    this.cancel();
  }

  cancel(): void {
    this.stroke = null;
  }
}

/** A fast mouse skips cells, which must be painted too. */
function line(from: Vector, to: Vector): Vector[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(lerp(from.x, to.x, step / steps)),
    y: Math.round(lerp(from.y, to.y, step / steps)),
  }));
}

function boxOf(a: Vector, b: Vector): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

function outline(a: Vector, b: Vector): Vector[] {
  return [
    { x: a.x, y: b.y },
    { x: b.x, y: a.y },
  ].flatMap((corner) => [...line(a, corner), ...line(corner, b)]);
}
