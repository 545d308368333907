import type { Rect, Size } from '../model/core/geometry';
import { contextOf } from './core/canvas';
import { positionElement } from './placement';

/** Where a running game is drawn: a canvas of the field's own small size, which the browser enlarges. */
export class GamePanel {
  readonly root = document.createElement('div');
  private readonly canvas = this.root.appendChild(document.createElement('canvas'));
  private readonly scanlines = this.root.appendChild(document.createElement('canvas'));
  private readonly score = document.createElement('p');
  /** Opaque, which spares the browser from drawing what lies under it and blending the two. */
  readonly context = contextOf(this.canvas, { alpha: false });
  private latestPaint: (() => void) | null = null;

  constructor() {
    this.canvas.className = 'pixels';
    this.canvas.ariaHidden = this.scanlines.ariaHidden = 'true';
    this.score.className = 'widget';
    this.score.dataset.testid = 'score';
  }

  set hasScanlines(on: boolean) {
    this.scanlines.hidden = !on;
  }

  /** The game draws its score in pixels. This is the same score as text, for screen readers; null for none. */
  set scoreText(text: string | null) {
    if (text === null) {
      this.score.remove();
      return;
    }
    if (this.score.textContent !== text) this.score.textContent = text;
    if (!this.score.isConnected) this.root.append(this.score);
  }

  /** For a picture that may stay on screen, as a paused game's does. It is painted again if the canvas is wiped. */
  paint(paint: (context: CanvasRenderingContext2D) => void): void {
    this.latestPaint = () => paint(this.context);
    this.latestPaint();
  }

  repaint(): void {
    this.latestPaint?.();
  }

  hide(): void {
    this.root.hidden = true;
    this.scoreText = null;
    this.latestPaint = null;
  }

  place(field: Size, area: Rect): void {
    // Setting the size wipes a canvas, and a paused game would not paint it again.
    if (this.canvas.width !== field.width || this.canvas.height !== field.height) {
      this.canvas.width = field.width;
      this.canvas.height = field.height;
    }
    this.context.imageSmoothingEnabled = false;
    // Shrunk, as in the menu's demo, it would lose whole rows without smoothing.
    this.canvas.style.imageRendering = area.width * window.devicePixelRatio < field.width ? 'auto' : '';
    positionElement(this.canvas, area);
    positionElement(this.scanlines, area);
    positionElement(this.score, { ...area, height: area.height / 16 });
    this.drawScanlines(field.height, Math.round(area.height * window.devicePixelRatio));
  }

  /** One column, stretched. A smooth wave, since hard lines would band at a fractional scale. */
  private drawScanlines(fieldRows: number, deviceRows: number): void {
    this.scanlines.width = 1;
    this.scanlines.height = deviceRows;
    const period = Math.max(2, deviceRows / fieldRows);
    const context = contextOf(this.scanlines);
    for (let row = 0; row < deviceRows; row++) {
      context.globalAlpha = 0.2 * (1 + Math.cos((2 * Math.PI * row) / period));
      context.fillRect(0, row, 1, 1);
    }
  }
}
