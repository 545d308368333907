import type { Rect, Size } from '../model/core/geometry';
import { blank } from './core/canvas';
import type { GameLook, Marquee } from './GameLook';
import { inWholePixels, positionElement, rectFromWindow, rectToWindow, type Placement } from './placement';
import { loadPosters, posterOf, WALL_SIZE } from './posters';
import { SURFACES } from './theme';

/** Dark enough for the menus' text to read on the brightest art. */
const DIMMING = 0.68;

/** A game's art behind everything else, so that no window shape shows black bars. */
export class Backdrop {
  readonly root = document.createElement('canvas');
  private art: { readonly wall: Marquee } | { readonly sides: GameLook } | null = null;

  constructor(private readonly windowSize: () => Size) {
    this.root.className = 'pixels';
    this.root.ariaHidden = 'true';
  }

  /** Until they have come, a menu stands on plain night. */
  async loadWalls(): Promise<void> {
    await loadPosters('wall');
    if (this.art !== null && 'wall' in this.art) this.refresh();
  }

  /** Dimmed, behind a menu. */
  showWall(look: Marquee): void {
    if (this.art !== null && 'wall' in this.art && this.art.wall.id === look.id) return;
    this.art = { wall: look };
    this.refresh();
  }

  /** At full brightness, around a playfield. */
  showSideArt(look: GameLook): void {
    if (this.art !== null && 'sides' in this.art && this.art.sides === look) return;
    this.art = { sides: look };
    this.refresh();
  }

  refresh(): void {
    if (this.art === null) return;
    const window = { x: 0, y: 0, ...this.windowSize() };
    if ('wall' in this.art) this.paintWall(this.art.wall, window);
    else this.paintSideArt(this.art.sides, window);
  }

  /** The poster is enlarged until it covers the window. */
  private paintWall(look: Marquee, window: Rect): void {
    const wall = posterOf(look, 'wall');
    this.root.hidden = wall === null;
    if (wall === null) return;

    const scale = Math.max(window.width / WALL_SIZE.width, window.height / WALL_SIZE.height);
    const space = {
      x: (window.width - WALL_SIZE.width * scale) / 2,
      y: (window.height - WALL_SIZE.height * scale) / 2,
      scale,
    };
    const context = this.blankCanvas({ x: 0, y: 0, ...WALL_SIZE }, space);
    context.drawImage(wall, 0, 0);
    context.globalAlpha = DIMMING;
    context.fillStyle = SURFACES.night;
    context.fillRect(0, 0, WALL_SIZE.width, WALL_SIZE.height);
  }

  /** The game lays its art out for this very window. */
  private paintSideArt(look: GameLook, window: Rect): void {
    this.root.hidden = false;
    const scale = Math.min(window.width, window.height) / WALL_SIZE.height;
    const space = look.framing?.place(window) ?? { x: 0, y: 0, scale };
    const visible = inWholePixels(rectFromWindow(window, space));
    const context = this.blankCanvas(visible, space);
    if (look.framing === undefined) look.drawBackdrop(context, visible);
    else look.framing.drawSurround(context, visible);
  }

  private blankCanvas(area: Rect, space: Placement): CanvasRenderingContext2D {
    positionElement(this.root, rectToWindow(area, space));
    const context = blank(this.root, area);
    context.translate(-area.x, -area.y);
    return context;
  }
}
