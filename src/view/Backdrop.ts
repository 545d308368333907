import type { Size } from '../model/core/geometry';
import { contextOf } from './core/canvas';
import type { GameLook } from './GameLook';
import { positionElement } from './placement';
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
    const { width, height } = this.windowSize();
    const scale = Math.min(width, height) / ART_PIXELS;
    const size = { width: Math.ceil(width / scale), height: Math.ceil(height / scale) };
    Object.assign(this.root, size);
    positionElement(this.root, { x: 0, y: 0, width: size.width * scale, height: size.height * scale });

    const context = contextOf(this.root);
    this.look?.drawBackdrop(context, size);
    if (this.dimmed) {
      context.globalAlpha = DIMMING;
      context.fillStyle = SURFACES.night;
      context.fillRect(0, 0, size.width, size.height);
    }
  }
}
