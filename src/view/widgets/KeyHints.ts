import { centreOf, type Rect } from '../../model/core/geometry';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Painter, TextStyle } from './Painter';
import { inset, narrowed, rect, strip } from './rects';
import type { Widget, WidgetElement } from './Widget';

/** Something to do, and what to press for it. */
export interface Hint {
  readonly label: string;
  readonly keys: readonly string[];
}

/** Along one line, one to a line, or each on two lines for a narrow panel. */
type Flow = 'line' | 'list' | 'stack';

const KEY_TEXT: TextStyle = { face: 'arcade', size: 8, align: 'center' };
const LABEL_TEXT: TextStyle = { size: 14, colour: INKS.quiet };
const KEY_HEIGHT = 18;
const KEY_GAP = 3;
const HINT_GAP = 20;

export class KeyHints implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly hints: readonly Hint[],
    private readonly flow: Flow,
  ) {
    const text = hints.map(({ label, keys }) => `${label}: ${keys.join(', ')}.`).join(' ');
    this.element = { key: `hints ${area.x},${area.y}`, tag: 'p', text };
  }

  paint(painter: Painter): void {
    if (this.flow === 'line') {
      painter.upright(this.area, (upright) => this.paintAlongLine(upright, painter.growth));
      return;
    }

    const height = this.area.height / this.hints.length;
    this.hints.forEach(({ label, keys }, index) => {
      const row = strip(this.area, index * height, height);
      const width = Math.min(
        widthOfKeys(keys) * painter.growth,
        row.width * (this.flow === 'list' ? 0.66 : 1),
      );
      if (this.flow === 'list') {
        painter.line(label, { ...row, width: row.width - width - 6 }, LABEL_TEXT);
        paintKeys(painter, keys, rect(row.x + row.width - width, row.y, width, height));
      } else {
        painter.line(label, strip(row, 0, height * 0.45), { ...LABEL_TEXT, align: 'center' });
        paintKeys(painter, keys, narrowed(strip(row, height * 0.42, height * 0.5), width));
      }
    });
  }

  private paintAlongLine(painter: Painter, growth: number): void {
    const { area } = this;
    const parts = this.hints.map(({ label, keys }) => {
      const keysWidth = widthOfKeys(keys);
      return { label, keys, keysWidth, width: keysWidth + 6 + painter.widthOf(label, LABEL_TEXT) };
    });
    const total = parts.reduce((sum, { width }) => sum + width + HINT_GAP, -HINT_GAP);

    // Too many for the line are all drawn smaller, about its middle.
    const scale = Math.min(growth, area.width / (total + HINT_GAP));
    const middle = centreOf(area);
    const ground = narrowed(area, (total + HINT_GAP) * scale);
    painter.plate(inset(ground, 0, (area.height * (1 - growth)) / 2), SURFACES.panel);
    painter.context.save();
    painter.context.transform(scale, 0, 0, scale, middle.x * (1 - scale), middle.y * (1 - scale));
    let x = middle.x - total / 2;
    for (const { label, keys, keysWidth, width } of parts) {
      paintKeys(painter, keys, rect(x, area.y, keysWidth, area.height));
      painter.line(label, rect(x + keysWidth + 6, area.y, width, area.height), LABEL_TEXT);
      x += width + HINT_GAP;
    }
    painter.context.restore();
  }
}

function widthOfKey(key: string): number {
  return key.length * KEY_TEXT.size + 10;
}

function widthOfKeys(keys: readonly string[]): number {
  return keys.reduce((sum, key) => sum + widthOfKey(key) + KEY_GAP, -KEY_GAP);
}

/** Keycaps side by side, made smaller if the area is short of room. */
function paintKeys(painter: Painter, keys: readonly string[], area: Rect): void {
  const height = Math.min(KEY_HEIGHT * painter.growth, area.height * painter.stretch - 1);
  painter.upright(area, (upright) =>
    paintCaps(upright, keys, inset(area, 0, (area.height - height) / 2), painter.growth),
  );
}

function paintCaps(painter: Painter, keys: readonly string[], area: Rect, growth: number): void {
  const { height } = area;
  const squeeze = area.width / widthOfKeys(keys);
  let x = area.x;
  for (const key of keys) {
    const cap = rect(x, area.y, widthOfKey(key) * squeeze, height);
    painter.plate(cap, SURFACES.control, EDGE, 1);
    painter.fill(strip(inset(cap, 1), height - 4, 2), EDGE);
    painter.line(key, strip(inset(cap, 2), 0, height - 6), { ...KEY_TEXT, size: KEY_TEXT.size * growth });
    x += cap.width + KEY_GAP * squeeze;
  }
}
