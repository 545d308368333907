import { clamp, lerp, type Vector } from '../../core/geometry';
import { CODE } from '../tuning';
import type { MapDocument } from './MapDocument';

export type Tool = 'pen' | 'box' | 'fill';

interface Stroke {
  readonly from: Vector;
  readonly code: number;
}

/** The cursor on a map and what it paints. A mouse and the keys both work it the same way: down, move, up. */
export class Brush {
  code: number = CODE.hedge;
  tool: Tool = 'pen';
  stroke: Stroke | null = null;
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

  down(code = this.code): void {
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

function outline(a: Vector, b: Vector): Vector[] {
  return [
    { x: a.x, y: b.y },
    { x: b.x, y: a.y },
  ].flatMap((corner) => [...line(a, corner), ...line(corner, b)]);
}
