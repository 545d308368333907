import type { Rect, Vector } from '../model/core/geometry';
import { Backdrop } from './Backdrop';
import { firstPaint } from './core/firstPaint';
import { onGraphicsReset, reportGraphicsReset } from './core/graphicsReset';
import type { GameLook } from './GameLook';
import { GamePanel } from './GamePanel';
import {
  fitInside,
  pointFromWindow,
  rectFromWindow,
  rectToWindow,
  stretchInside,
  type Placement,
} from './placement';
import type { NoticeRoom } from './screens/noticesScene';
import { STAGE } from './theme';
import { watchPixelDensity } from './watchPixelDensity';
import { narrowed } from './widgets/rects';
import { WidgetLayer, type Scene } from './widgets/WidgetLayer';

/** In a tall window a menu's rows and panels grow this much taller, at most. Its text and pictures keep their shape. */
const MOST_STRETCH = 2.5;

/** The middle of the stage, where a dialog lies. Only this has to fit, so a narrow window shows it larger. */
const DIALOG_ROOM = narrowed(STAGE, 640);

/**
 * The window's surface. It stacks the layers, fits them to the window, and converts between three spaces:
 * the window's CSS pixels, the stage that screens are laid out on, and the playfield's art pixels.
 */
export class GameFrame {
  private field: Placement = { x: 0, y: 0, scale: 1 };
  readonly backdrop = new Backdrop(() => this.windowArea);
  private readonly overField = new WidgetLayer((scene) => this.stageFor(scene));
  readonly screen = new WidgetLayer((scene) => this.stageFor(scene), this.overField);
  readonly panel = new GamePanel();
  /** A game's own controls and prose, laid out in the playfield's pixels. */
  readonly overlay = new WidgetLayer(() => this.field);
  /** The shell's own words over the playfield. */
  readonly captions = new WidgetLayer(() => this.stage);
  readonly notices = new WidgetLayer(() => this.stageAtTop);
  readonly dialog = new WidgetLayer(() => this.dialogStage);
  private readonly underDialog = document.createElement('div');
  private focusBeforeDialog: Element | null = null;
  private look: GameLook | null = null;
  private fieldBox: Rect | (() => Rect) | undefined;
  private fittedShape = windowShape();
  private redrawHandle = 0;

  constructor(private readonly body: HTMLElement) {
    this.underDialog.append(
      this.screen.root,
      this.panel.root,
      this.overlay.root,
      this.overField.root,
      this.captions.root,
    );
    const main = body.appendChild(document.createElement('main'));
    main.append(this.backdrop.root, this.underDialog, this.dialog.root, this.notices.root);
    this.hideField();

    window.addEventListener('resize', () => this.fitToWindow());
    watchPixelDensity(window, () => this.fitToWindow());
    // The event does not bubble, so it is caught on its way down to each canvas on the page.
    body.addEventListener('contextrestored', reportGraphicsReset, { capture: true });
    onGraphicsReset(() => this.redrawSoon());
    document.fonts.addEventListener('loadingdone', () => this.refresh());
    // A click on nothing must not take the focus away from the menu.
    body.addEventListener('mousedown', (event) => {
      if (!(event.target instanceof Element && event.target.matches('.widget'))) event.preventDefault();
    });
  }

  /** The layer that arrow keys and the gamepad steer, if there is one. */
  get focusedLayer(): WidgetLayer | undefined {
    return [this.dialog, this.overlay, this.screen].find((layer) => layer.takesFocus);
  }

  /** The whole window, on the stage. */
  get visibleStage(): Rect {
    return rectFromWindow(this.windowArea, this.stage);
  }

  /** The playfield, on the stage. */
  get fieldOnStage(): Rect {
    return rectFromWindow(this.fieldArea, this.stage);
  }

  /** What the notices must keep to, as they are laid out. */
  get noticeRoom(): NoticeRoom {
    const { stageAtTop, fieldBox, look } = this;
    const area = this.screen.noticeArea;
    const isInPlay = look !== null && typeof fieldBox !== 'object';
    return {
      area: area && rectFromWindow(area, stageAtTop),
      field: isInPlay ? rectFromWindow(this.fieldArea, stageAtTop) : undefined,
    };
  }

  set cursor(cursor: 'default' | 'crosshair') {
    this.body.style.cursor = cursor;
  }

  /** Does the work once the first picture is on screen, and tells screen readers and scripts until when it lasts. */
  async whileBusy(work: () => Promise<unknown>): Promise<void> {
    this.body.ariaBusy = 'true';
    await firstPaint();
    await work();
    this.body.ariaBusy = null;
  }

  afterButtonPress(listener: () => void): void {
    window.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLButtonElement) listener();
    });
  }

  /** Empties the frame for the next screen. */
  beginScreen(name: string): void {
    this.closeDialog();
    for (const layer of [this.screen, this.overlay, this.captions]) layer.clear();
    this.hideField();
    this.cursor = 'default';
    this.body.dataset.screen = name;
  }

  /** As large as fits in the window, or in a box of a menu. A function gives one on the stage, at each resize. */
  showField(look: GameLook, box?: Rect | (() => Rect)): void {
    this.look = look;
    this.fieldBox = box;
    this.panel.root.hidden = false;
    this.placeField();
  }

  hideField(): void {
    this.look = null;
    this.panel.hide();
  }

  /** The one conversion from the pointer to the world. */
  pointerToField(pointer: Vector): Vector {
    return pointFromWindow(pointer, this.field);
  }

  openDialog(compose: () => Scene): void {
    if (!this.underDialog.inert) this.focusBeforeDialog = document.activeElement;
    this.underDialog.inert = true;
    this.dialog.show(compose);
  }

  closeDialog(): void {
    this.dialog.clear();
    this.underDialog.inert = false;
    if (this.focusBeforeDialog instanceof HTMLElement) this.focusBeforeDialog.focus();
    this.focusBeforeDialog = null;
  }

  /** Lays out and paints every layer of widgets again. */
  refresh(): void {
    for (const layer of [this.screen, this.overlay, this.captions, this.dialog, this.notices])
      layer.refresh();
  }

  private get windowArea(): Rect {
    return { x: 0, y: 0, width: Math.max(1, window.innerWidth), height: Math.max(1, window.innerHeight) };
  }

  private get stage(): Placement {
    return fitInside(STAGE, this.windowArea);
  }

  private get menuStage(): Placement {
    return stretchInside(STAGE, this.windowArea, MOST_STRETCH);
  }

  private get dialogStage(): Placement {
    const { x, y, scale } = fitInside(DIALOG_ROOM, this.windowArea);
    return { x: x - DIALOG_ROOM.x * scale, y, scale };
  }

  private stageFor({ keepsShape = false, fillsHeight = false }: Scene): Placement {
    if (fillsHeight) return this.stageAtTop;
    return keepsShape ? this.stage : this.menuStage;
  }

  private get stageAtTop(): Placement {
    return { ...this.stage, y: 0 };
  }

  private get fieldArea(): Rect {
    return rectToWindow({ x: 0, y: 0, width: 0, height: 0, ...this.look?.field }, this.field);
  }

  private placeField(): void {
    if (this.look === null) return;
    const { field, framing } = this.look;
    const { fieldBox, windowArea } = this;
    if (fieldBox === undefined) this.field = framing?.place(windowArea) ?? fitInside(field, windowArea);
    else if (typeof fieldBox === 'function')
      this.field = fitInside(field, rectToWindow(fieldBox(), this.stage));
    else this.field = fitInside(field, rectToWindow(fieldBox, this.menuStage));
    this.panel.place(field, this.fieldArea);
  }

  private fitToWindow(): void {
    // A new window reports a resize that is none.
    if (windowShape() === this.fittedShape) return;
    this.fittedShape = windowShape();
    this.layOut();
  }

  private layOut(): void {
    this.backdrop.refresh();
    this.placeField();
    this.refresh();
  }

  /** Once, however many canvases come back before the next frame. */
  private redrawSoon(): void {
    cancelAnimationFrame(this.redrawHandle);
    this.redrawHandle = requestAnimationFrame(() => {
      this.layOut();
      this.panel.repaint();
    });
  }
}

function windowShape(): string {
  return `${window.innerWidth}x${window.innerHeight}@${window.devicePixelRatio}`;
}
