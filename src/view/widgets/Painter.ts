import { centreOf, type Rect, type Size } from '../../model/core/geometry';
import { fitInside, rectToWindow } from '../placement';
import { fontOf, INKS, SURFACES, type Face } from '../theme';
import { inset, rect, strip } from './rects';
import { wrapText } from './wrapText';

export interface TextStyle {
  readonly face?: Face;
  readonly size: number;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** For text that lies on a picture. */
  readonly shadow?: boolean;
  /** For a paragraph: in the middle of the area's height, not at its top. */
  readonly middle?: boolean;
}

const LINE_HEIGHT: Readonly<Record<Face, number>> = { arcade: 1.5, prose: 1.25 };

/** Text shrinks to this share of its size before it is squeezed. */
const SMALLEST_FIT = 0.7;

/** The few strokes that every widget is drawn with, at the display's own resolution. */
export class Painter {
  constructor(readonly context: CanvasRenderingContext2D) {}

  /** Edges fall on whole device pixels, so they are sharp at any scale. */
  fill(area: Rect, colour: string | CanvasGradient): void {
    const { x, y, width, height } = this.snapped(area);
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** A box with its corners notched, as pixel art rounds them. */
  plate(area: Rect, colour: string, edge = colour, border = 2): void {
    this.fill(inset(area, border), colour);
    this.outline(area, edge, border);
  }

  outline({ x, y, width, height }: Rect, colour: string, border = 2): void {
    this.fill(rect(x + border, y, width - 2 * border, border), colour);
    this.fill(rect(x + border, y + height - border, width - 2 * border, border), colour);
    this.fill(rect(x, y + border, border, height - 2 * border), colour);
    this.fill(rect(x + width - border, y + border, border, height - 2 * border), colour);
  }

  /** The one sign of keyboard focus, the same on every control. */
  focusRing(area: Rect): void {
    this.outline(inset(area, -4), INKS.bright);
  }

  glow(area: Rect, colour: string): void {
    const { context } = this;
    context.save();
    context.shadowColor = colour;
    context.shadowBlur = 16 * context.getTransform().a;
    this.fill(inset(area, 2), colour);
    context.restore();
  }

  picture(image: CanvasImageSource | null, area: Rect): void {
    if (image === null) return;
    const { x, y, width, height } = this.snapped(area);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(image, x, y, width, height);
  }

  /** Fills the area with as much of the picture's middle as has its shape. */
  cover(image: CanvasImageSource | null, size: Size, area: Rect): void {
    if (image === null) return;
    const part = rectToWindow({ ...area, x: 0, y: 0 }, fitInside(area, { x: 0, y: 0, ...size }));
    const { x, y, width, height } = this.snapped(area);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(image, part.x, part.y, part.width, part.height, x, y, width, height);
  }

  widthOf(text: string, style: TextStyle): number {
    this.context.font = fontOf(style.face ?? 'prose', style.size);
    return this.context.measureText(text).width;
  }

  /** One line, centred in the area's height, made smaller if it would not fit. */
  line(text: string, area: Rect, style: TextStyle): void {
    if (text === '←' || text === '→') {
      this.sidewaysArrow(text === '→' ? 1 : -1, area, style);
      return;
    }

    const { context } = this;
    const { face = 'prose', align = 'left' } = style;
    const size = style.size * Math.max(SMALLEST_FIT, Math.min(1, area.width / this.widthOf(text, style)));
    context.font = fontOf(face, size);
    context.textAlign = align;

    const x = area.x + { left: 0, center: area.width / 2, right: area.width }[align];
    // Centring the capitals, not the em box, keeps both faces level with each other.
    const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText('H');
    const y = area.y + (area.height + ascent - descent) / 2;
    if (style.shadow === true) {
      context.fillStyle = SURFACES.night;
      context.fillText(text, x + size / 8, y + size / 8, area.width);
    }
    context.fillStyle = style.colour ?? INKS.bright;
    context.fillText(text, x, y, area.width);
  }

  /** Wrapped to the area's width, made smaller if it would not fit. */
  paragraph(text: string, area: Rect, style: TextStyle): void {
    const lines = wrapText(text, area.width, (part) => this.widthOf(part, style));
    const height = style.size * LINE_HEIGHT[style.face ?? 'prose'];
    if (lines.length > 1 && lines.length * height > area.height) {
      this.paragraph(text, area, { ...style, size: style.size * 0.95 });
    } else {
      const top = style.middle === true ? (area.height - lines.length * height) / 2 : 0;
      lines.forEach((line, row) => this.line(line, strip(area, top + row * height, height), style));
    }
  }

  /** The fonts have an arrow up but none to the side, so a key's label turns that one. */
  private sidewaysArrow(quarterTurns: number, area: Rect, style: TextStyle): void {
    const { x, y } = centreOf(area);
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((quarterTurns * Math.PI) / 2);
    this.line('↑', inset(rect(0, 0, 0, 0), -style.size), { ...style, align: 'center' });
    this.context.restore();
  }

  private snapped(area: Rect): Rect {
    const { a: scale, e: left, f: top } = this.context.getTransform();
    const snap = (value: number, offset: number): number =>
      (Math.round(value * scale + offset) - offset) / scale;
    const x = snap(area.x, left);
    const y = snap(area.y, top);
    return rect(x, y, snap(area.x + area.width, left) - x, snap(area.y + area.height, top) - y);
  }
}
