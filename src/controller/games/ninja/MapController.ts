import { add, type Vector } from '../../../model/core/geometry';
import { Brush, type Tool } from '../../../model/ninja/editor/Brush';
import type { MapDocument } from '../../../model/ninja/editor/MapDocument';
import { CODE } from '../../../model/ninja/tuning';
import { SHELL_SOUNDS } from '../../../view/audio/shellSounds';
import type { MapGestures } from '../../../view/ninja/screens/MapCanvas';
import { MapWindow } from '../../../view/ninja/screens/MapWindow';
import { PALETTE_CODES } from '../../../view/ninja/screens/palette';
import type { ScreenContext } from '../../screens/ScreenContext';

/** Turns what the mouse and the keys do on one map into strokes of its brush, and keeps the cursor in view. */
export class MapController implements MapGestures {
  readonly brush: Brush;
  readonly window: MapWindow;
  isShiftDown = false;

  constructor(
    private readonly context: ScreenContext,
    private readonly document: MapDocument,
  ) {
    this.brush = new Brush(document);
    this.window = new MapWindow(() => document.draft);
  }

  press(cell: Vector, intent: 'paint' | 'erase'): void {
    const { brush } = this;
    this.change(() => {
      brush.cancel();
      brush.moveTo(cell);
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
      const opensBox = brush.tool === 'box' && brush.stroke === null;
      if (brush.stroke === null) brush.down(code);
      if (!opensBox) brush.up();
    });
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
    this.change(() => (this.brush.code = code));
  }

  leafPalette(steps: number): void {
    this.chooseCode(
      PALETTE_CODES.at((PALETTE_CODES.indexOf(this.brush.code) + steps) % PALETTE_CODES.length) ?? CODE.floor,
    );
  }

  chooseTool(tool: Tool): void {
    this.brush.cancel();
    this.change(() => (this.brush.tool = tool));
  }

  travel(way: 'undo' | 'redo'): void {
    const { document } = this;
    if (!(way === 'undo' ? document.canUndo : document.canRedo))
      this.context.audio.play({ effect: SHELL_SOUNDS.refuse });
    this.brush.cancel();
    this.change(() => document[way]());
  }

  private isCursorAt({ x, y }: Vector): boolean {
    return this.brush.cursor.x === x && this.brush.cursor.y === y;
  }

  private change(act: () => void): void {
    const before = this.document.draft;
    act();
    if (this.document.draft !== before) this.context.audio.play({ effect: SHELL_SOUNDS.type });
    this.context.frame.screen.refresh();
  }
}
