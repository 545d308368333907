import type { Rect } from '../../model/core/geometry';
import { blank } from '../core/canvas';
import { inWholePixels, positionElement, rectFromWindow, rectToWindow, type Placement } from '../placement';
import { INKS } from '../theme';
import { ElementTree } from './ElementTree';
import { nearestInDirection } from './nearestInDirection';
import { Painter } from './Painter';
import { around, inset, rect } from './rects';
import type { Direction, Widget } from './Widget';

/** Room around the widgets for glows, shadows and focus rings. */
const MARGIN = 28;

export interface Scene {
  readonly widgets: readonly Widget[];
  /** What must show over the playfield, which covers a screen's other widgets. These never take the focus. */
  readonly overField?: readonly Widget[];
  readonly accent?: string;
  /** The key of the control that takes the focus when none has it. Without one, the scene never takes the focus. */
  readonly focus?: string;
  /** Its controls are drawn, but cannot be used. */
  readonly inert?: boolean;
  /** It is laid out on a playfield, a map or a picture, so a tall window must not stretch it as it does a menu. */
  readonly keepsShape?: boolean;
  /** It lays itself out in the whole of the window's height, from the top, and so is not stretched either. */
  readonly fillsHeight?: boolean;
  /** Where messages may stand over it, from the top down, if not in the place of a heading. */
  readonly noticeArea?: Rect;
  /** Makes the scene a modal dialog with this name. */
  readonly dialogName?: string;
}

/** One canvas of widgets with their elements over it. It repaints only when something has changed. */
export class WidgetLayer {
  readonly root = document.createElement('div');
  private readonly canvas = this.root.appendChild(document.createElement('canvas'));
  private readonly container = this.root.appendChild(document.createElement('div'));
  private readonly tree = new ElementTree(this.container);
  private compose: (() => Scene) | null = null;
  private scene: Scene = { widgets: [] };
  private repaintIsDue = false;

  constructor(
    private readonly placementOf: (scene: Scene) => Placement,
    /** The layer that shows its scenes' `overField`. */
    private readonly upper?: WidgetLayer,
  ) {
    this.canvas.ariaHidden = 'true';
    this.container.className = 'controls';
    for (const change of ['focusin', 'focusout', 'pointerover', 'pointerout', 'input']) {
      this.container.addEventListener(change, () => this.repaintSoon());
    }
    this.container.addEventListener('mousedown', (event) => {
      if (!this.takesFocus) event.preventDefault();
    });
    upper?.show(() => ({
      widgets: this.scene.overField ?? [],
      accent: this.scene.accent,
      keepsShape: this.scene.keepsShape,
    }));
    this.refresh();
  }

  get placement(): Placement {
    return this.placementOf(this.scene);
  }

  /** In the window. */
  get noticeArea(): Rect | undefined {
    return this.scene.noticeArea && rectToWindow(this.scene.noticeArea, this.placement);
  }

  get takesFocus(): boolean {
    return this.scene.focus !== undefined;
  }

  /** `compose` is called again at every `refresh`, and whenever the window changes size. */
  show(compose: () => Scene): void {
    this.tree.sync([]);
    this.compose = compose;
    this.refresh();
  }

  clear(): void {
    this.compose = null;
    this.refresh();
  }

  refresh(): void {
    this.scene = this.compose?.() ?? { widgets: [] };
    const { x, y, scale, stretch = 1 } = this.placement;
    const { container, scene } = this;
    container.style.transform = `translate(${x}px, ${y}px) scale(${scale}, ${scale * stretch})`;
    container.inert = scene.inert === true;
    container.role = scene.dialogName === undefined ? null : 'dialog';
    container.ariaModal = scene.dialogName === undefined ? null : 'true';
    container.ariaLabel = scene.dialogName ?? null;

    this.tree.sync(scene.widgets);
    if (this.takesFocus && this.focused === undefined) this.focus(scene.focus);
    this.upper?.refresh();
    this.repaintSoon();
  }

  focus(key: string | undefined): void {
    const element = this.tree.elementOf(key) ?? this.tree.controls[0]?.element;
    element?.focus({ preventScroll: true });
    if (element instanceof HTMLInputElement && element.type === 'text') element.select();
  }

  /** An arrow key or the gamepad's pad: adjusts the focused control, or moves on to its neighbour. */
  move(direction: Direction): void {
    const from = this.focused;
    const widget = from && this.tree.widgetOf(from);
    if (widget === undefined) this.focus(this.scene.focus);
    else if (widget.nudge?.(direction) !== true) {
      const isVertical = direction === 'up' || direction === 'down';
      const reachable = this.tree.controls.filter(
        ({ aside }) => !isVertical || !aside || widget.aside === true,
      );
      const to = nearestInDirection(widget.area, direction, reachable)?.element;
      if (to !== undefined) this.moveFocus(from, to);
    }
  }

  /** Whether an arrow key is for leaving the text field that has the focus, and not for its caret. */
  leavesField(direction: Direction): boolean {
    const field = this.focused;
    if (!(field instanceof HTMLInputElement) || this.tree.widgetOf(field)?.isInForm !== true) return false;
    if (direction === 'up' || direction === 'down') return true;
    return direction === 'left' ? field.selectionStart === 0 : field.selectionEnd === field.value.length;
  }

  /** Enter or the gamepad's confirm button. */
  confirm(): void {
    const element = this.focused ?? this.tree.elementOf(this.scene.focus);
    const widget = element && this.tree.widgetOf(element);
    if (widget?.confirm) widget.confirm();
    else element?.click();
  }

  private get focused(): HTMLElement | undefined {
    const element = document.activeElement;
    return element instanceof HTMLElement && this.container.contains(element) ? element : undefined;
  }

  /** As in any radio group: moving within it chooses, and entering it lands on the choice. */
  private moveFocus(from: HTMLElement | undefined, to: HTMLElement): void {
    if (!to.matches('[type=radio]')) {
      to.focus();
    } else if (from?.getAttribute('name') === to.getAttribute('name')) {
      to.focus();
      to.click();
    } else {
      (
        this.container.querySelector<HTMLElement>(`[name="${to.getAttribute('name')}"]:checked`) ?? to
      ).focus();
    }
  }

  private repaintSoon(): void {
    if (this.repaintIsDue) return;
    this.repaintIsDue = true;
    queueMicrotask(() => {
      this.repaintIsDue = false;
      this.repaint();
    });
  }

  private repaint(): void {
    const { widgets, accent = INKS.gold } = this.scene;
    const painter = this.blankCanvasAround(widgets);
    for (const widget of widgets) {
      const element = this.tree.elementOf(widget.element?.key);
      const focused = element === document.activeElement;
      widget.paint(painter, { focused, hovered: element?.matches(':hover') ?? false, accent });
    }
  }

  /** The canvas is no larger than its widgets, since every pixel over the playfield is blended on every frame. */
  private blankCanvasAround(widgets: readonly Widget[]): Painter {
    const { placement } = this;
    const { stretch = 1 } = placement;
    const ratio = window.devicePixelRatio;
    const areas = widgets.map(({ area, extent = area }) => rectToWindow(inset(extent, -MARGIN), placement));
    const device = { x: 0, y: 0, scale: 1 / ratio };
    const bounds =
      areas.length === 0 ? rect(0, 0, 0, 0) : inWholePixels(rectFromWindow(around(areas), device));

    this.canvas.hidden = areas.length === 0;
    positionElement(this.canvas, rectToWindow(bounds, device));

    const context = blank(this.canvas, bounds);
    const scale = placement.scale * ratio;
    context.setTransform(
      scale,
      0,
      0,
      scale * stretch,
      placement.x * ratio - bounds.x,
      placement.y * ratio - bounds.y,
    );
    return new Painter(context, stretch);
  }
}
