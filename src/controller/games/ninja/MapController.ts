import { add, type Rect, type Vector } from '../../../model/core/geometry';
import { Brush, type Tool } from '../../../model/ninja/editor/Brush';
import { Clipboard } from '../../../model/ninja/editor/Clipboard';
import type { MapDocument } from '../../../model/ninja/editor/MapDocument';
import { floorOf, type Axis } from '../../../model/ninja/editor/patches';
import { CODE } from '../../../model/ninja/tuning';
import type { MapTools } from '../../../view/ninja/screens/editorScene';
import { MapWindow } from '../../../view/screens/workshop/MapWindow';
import { PALETTE_CODES } from '../../../view/ninja/screens/palette';
import type { EditingSession } from '../../workshop/EditingSession';

/** One for as long as the app runs, so that a part of one map can be pasted into another. */
const clipboard = new Clipboard();

/** Turns what the mouse and the keys do on one map into strokes of its brush, and keeps the cursor in view. */
export class MapController implements MapTools {
  readonly brush: Brush;
  readonly window: MapWindow;
  isShiftDown = false;

  constructor(
    private readonly session: EditingSession<MapDocument>,
    workArea: () => Rect,
  ) {
    const { document } = session;
    this.brush = new Brush(document);
    this.window = new MapWindow(workArea, () => document.draft);
  }

  press(cell: Vector, intent: 'paint' | 'erase'): void {
    const { brush } = this;
    this.change(() => {
      brush.cancel();
      brush.moveTo(cell);
      if (intent === 'erase' && !this.isPainting) return brush.choose('pen');
      // The cursor stops at the map's edge, and a click beyond it must not paint there.
      if (this.isCursorAt(cell)) brush.down(intent === 'erase' ? CODE.floor : brush.code);
    });
  }

  point(cell: Vector): void {
    if (!this.isCursorAt(cell)) this.change(() => this.brush.moveTo(cell));
  }

  release(): void {
    this.change(() => this.brush.up());
  }

  /** With Shift, the pen draws as it goes. */
  step(offset: Vector): void {
    const { brush } = this;
    const draws = brush.tool === 'pen' && this.isShiftDown;
    if (draws) brush.down();
    this.goTo(add(brush.cursor, offset));
    if (draws) brush.up();
  }

  /** A box takes two presses, one at each corner. */
  confirm(code = this.brush.code): void {
    const { brush } = this;
    this.change(() => {
      const opensBox = brush.spansBox && brush.stroke === null;
      if (brush.stroke === null) brush.down(code);
      if (!opensBox) brush.up();
    });
  }

  /** The selection if there is one, and otherwise as the tool would paint. */
  erase(): void {
    const { selection, document } = this.brush;
    if (selection !== null) this.change(() => document.stamp(floorOf(selection), selection));
    else if (this.isPainting) this.confirm(CODE.floor);
  }

  goTo(cell: Vector): void {
    this.change(() => {
      this.brush.moveTo(cell);
      this.window.reveal(this.brush.cursor);
    });
  }

  scroll(by: Vector): void {
    this.change(() => this.window.scroll(by));
  }

  zoom(steps: number): void {
    this.change(() => this.window.zoom(steps, this.brush.cursor));
  }

  chooseCode(code: number): void {
    if (!this.isPainting) this.brush.choose('pen');
    this.change(() => (this.brush.code = code));
  }

  leafPalette(steps: number): void {
    this.chooseCode(
      PALETTE_CODES.at((PALETTE_CODES.indexOf(this.brush.code) + steps) % PALETTE_CODES.length) ?? CODE.floor,
    );
  }

  chooseTool(tool: Tool): void {
    this.change(() => this.brush.choose(tool));
  }

  copy(): void {
    clipboard.copy(this.brush);
    this.takeUpCopy();
  }

  cut(): void {
    this.change(() => clipboard.cut(this.brush));
    this.takeUpCopy();
  }

  takeUpCopy(): void {
    this.change(() => clipboard.load(this.brush));
  }

  /** At the cursor, at once. */
  paste(): void {
    this.takeUpCopy();
    if (this.brush.patch !== null) this.confirm();
  }

  mirror(axis: Axis): void {
    this.change(() => clipboard.mirror(this.brush, axis));
  }

  travel(way: 'undo' | 'redo'): void {
    this.brush.cancel();
    this.session.travel(way);
  }

  /** Drops a box that is half drawn, or else a selection or a copy. False if there was none. */
  letGo(): boolean {
    const { brush, isPainting } = this;
    if (brush.stroke === null && isPainting) return false;
    this.chooseTool(brush.stroke === null ? 'pen' : brush.tool);
    return true;
  }

  private get isPainting(): boolean {
    return this.brush.tool !== 'select' && this.brush.tool !== 'paste';
  }

  private isCursorAt({ x, y }: Vector): boolean {
    return this.brush.cursor.x === x && this.brush.cursor.y === y;
  }

  private change(act: () => void): void {
    this.session.change(act);
  }
}
