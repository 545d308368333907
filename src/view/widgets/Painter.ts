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

const PROSE_GROWTH = 0.2;

/** The few strokes that every widget is drawn with, at the display's own resolution. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** How many times as high as wide its units are. */
    readonly stretch = 1,
  ) {}

  /** Prose and key caps take a little of a tall window's room: this many times their size. */
  get growth(): number {
    return 1 + (this.stretch - 1) * PROSE_GROWTH;
  }

  /** Paints about the middle of the area in square units, for what must keep its shape in a stretched menu. */
  upright(area: Rect, paint: (painter: Painter) => void): void {
    const { context, stretch } = this;
    if (stretch === 1) return paint(this);
    context.save();
    context.transform(1, 0, 0, 1 / stretch, 0, centreOf(area).y * (1 - 1 / stretch));
    paint(new Painter(context));
    context.restore();
  }

  /** The same, in all the room that the area has on screen. */
  private unstretched(area: Rect, paint: (painter: Painter, room: Rect) => void): void {
    this.upright(area, (painter) => paint(painter, inset(area, 0, (area.height * (1 - this.stretch)) / 2)));
  }

  /** Edges fall on whole device pixels, so they are sharp at any scale. */
  fill(area: Rect, colour: string | CanvasGradient): void {
    const { x, y, width, height } = this.snapped(area);
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** A box with its corners notched, as pixel art rounds them. */
  plate(area: Rect, colour: string, edge = colour, border = 2): void {
    this.fill(inset(area, border, border / this.stretch), colour);
    this.outline(area, edge, border);
  }

  outline({ x, y, width, height }: Rect, colour: string, border = 2): void {
    const end = border / this.stretch;
    this.fill(rect(x + border, y, width - 2 * border, end), colour);
    this.fill(rect(x + border, y + height - end, width - 2 * border, end), colour);
    this.fill(rect(x, y + end, border, height - 2 * end), colour);
    this.fill(rect(x + width - border, y + end, border, height - 2 * end), colour);
  }

  /** The one sign of keyboard focus, the same on every control. */
  focusRing(area: Rect): void {
    this.outline(inset(area, -4, -4 / this.stretch), INKS.bright);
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
    if (this.stretch !== 1) return this.upright(area, (painter) => painter.picture(image, area));
    const { x, y, width, height } = this.snapped(area);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(image, x, y, width, height);
  }

  /** Fills the area with as much of the picture's middle as has its shape. */
  cover(image: CanvasImageSource | null, size: Size, area: Rect): void {
    if (image === null) return;
    if (this.stretch !== 1)
      return this.unstretched(area, (painter, room) => painter.cover(image, size, room));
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
    if (this.stretch !== 1)
      return this.upright(area, (painter) => painter.line(text, area, this.enlarged(style)));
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
    if (this.stretch !== 1)
      return this.unstretched(area, (painter, room) => painter.paragraph(text, room, this.enlarged(style)));
    const lines = wrapText(text, area.width, (part) => this.widthOf(part, style));
    const height = style.size * LINE_HEIGHT[style.face ?? 'prose'];
    if (lines.length > 1 && lines.length * height > area.height) {
      this.paragraph(text, area, { ...style, size: style.size * 0.95 });
    } else {
      const top = style.middle === true ? (area.height - lines.length * height) / 2 : 0;
      lines.forEach((line, row) => this.line(line, strip(area, top + row * height, height), style));
    }
  }

  /** Where grown prose is too wide, it shrinks again as any text does. */
  private enlarged(style: TextStyle): TextStyle {
    return style.face === 'arcade' ? style : { ...style, size: style.size * this.growth };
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
    const { a: across, d: down, e: left, f: top } = this.context.getTransform();
    const snap = (value: number, scale: number, offset: number): number =>
      (Math.round(value * scale + offset) - offset) / scale;
    const x = snap(area.x, across, left);
    const y = snap(area.y, down, top);
    return rect(x, y, snap(area.x + area.width, across, left) - x, snap(area.y + area.height, down, top) - y);
  }
}
