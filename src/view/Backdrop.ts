import type { Size } from '../model/core/geometry';
import { contextOf } from './core/canvas';
import type { GameLook } from './GameLook';
import { inWholePixels, positionElement, rectFromWindow, rectToWindow } from './placement';
import { SURFACES } from './theme';

/** Art pixels along the window's shorter side. */
const ART_PIXELS = 240;

/** Dark enough for the menus' text to read on the brightest art. */
const DIMMING = 0.68;

/** A game's art behind everything else, so that no window shape shows black bars. */
export class Backdrop {
  readonly root = document.createElement('canvas');
  private look: GameLook | null = null;
  private dimmed = false;

  constructor(private readonly windowSize: () => Size) {
    this.root.className = 'pixels';
    this.root.ariaHidden = 'true';
  }

  show(look: GameLook, brightness: 'full' | 'dimmed'): void {
    const dimmed = brightness === 'dimmed';
    if (look === this.look && dimmed === this.dimmed) return;
    this.look = look;
    this.dimmed = dimmed;
    this.refresh();
  }

  refresh(): void {
    const { look, dimmed } = this;
    if (look === null) return;
    const window = { x: 0, y: 0, ...this.windowSize() };
    const framing = dimmed ? undefined : look.framing;
    const space = framing?.place(window) ?? {
      x: 0,
      y: 0,
      scale: Math.min(window.width, window.height) / ART_PIXELS,
    };
    const visible = inWholePixels(rectFromWindow(window, space));

    this.root.width = visible.width;
    this.root.height = visible.height;
    positionElement(this.root, rectToWindow(visible, space));
    const context = contextOf(this.root);
    context.translate(-visible.x, -visible.y);
    if (framing === undefined) look.drawBackdrop(context, visible);
    else framing.drawSurround(context, visible);

    if (dimmed) {
      context.globalAlpha = DIMMING;
      context.fillStyle = SURFACES.night;
      context.fillRect(0, 0, visible.width, visible.height);
    }
  }
}
