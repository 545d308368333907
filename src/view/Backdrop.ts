import type { Rect, Size } from '../model/core/geometry';
import { contextOf } from './core/canvas';
import type { GameLook } from './GameLook';
import { inWholePixels, positionElement, rectFromWindow, rectToWindow, type Placement } from './placement';
import { posterOf, WALL_SIZE } from './posters';
import { SURFACES } from './theme';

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
    if (this.look === null) return;
    const window = { x: 0, y: 0, ...this.windowSize() };
    if (this.dimmed) this.paintWall(this.look, window);
    else this.paintSideArt(this.look, window);
  }

  /** Behind a menu, the poster is enlarged until it covers the window. */
  private paintWall(look: GameLook, window: Rect): void {
    const scale = Math.max(window.width / WALL_SIZE.width, window.height / WALL_SIZE.height);
    const space = {
      x: (window.width - WALL_SIZE.width * scale) / 2,
      y: (window.height - WALL_SIZE.height * scale) / 2,
      scale,
    };
    const context = this.blankCanvas({ x: 0, y: 0, ...WALL_SIZE }, space);
    context.drawImage(posterOf(look, 'wall'), 0, 0);
    context.globalAlpha = DIMMING;
    context.fillStyle = SURFACES.night;
    context.fillRect(0, 0, WALL_SIZE.width, WALL_SIZE.height);
  }

  /** Around a playfield, the game lays its art out for this very window. */
  private paintSideArt(look: GameLook, window: Rect): void {
    const scale = Math.min(window.width, window.height) / WALL_SIZE.height;
    const space = look.framing?.place(window) ?? { x: 0, y: 0, scale };
    const visible = inWholePixels(rectFromWindow(window, space));
    const context = this.blankCanvas(visible, space);
    if (look.framing === undefined) look.drawBackdrop(context, visible);
    else look.framing.drawSurround(context, visible);
  }

  private blankCanvas(area: Rect, space: Placement): CanvasRenderingContext2D {
    this.root.width = area.width;
    this.root.height = area.height;
    positionElement(this.root, rectToWindow(area, space));
    const context = contextOf(this.root);
    context.translate(-area.x, -area.y);
    return context;
  }
}
