import type { Rect } from '../../model/core/geometry';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset, strip } from './rects';
import type { Widget, WidgetElement, WidgetState } from './Widget';

export interface ButtonOptions {
  /** The one thing on the screen that most people want. */
  readonly primary?: boolean;
  /** Set for one of several choices, such as a mode. */
  readonly selected?: boolean;
  /** What a screen reader says, where the label alone would not do. */
  readonly name?: string;
  /** Identifies the button, where its name changes or is not its alone. */
  readonly key?: string;
  readonly aside?: boolean;
  /** What a screen reader adds after the name. */
  readonly description?: string;
  readonly ink?: string;
  readonly textSize?: number;
  /** Replaces the usual look. */
  readonly paint?: (painter: Painter, state: WidgetState) => void;
}

export class Button implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly label: string,
    onPress: () => void,
    private readonly options: ButtonOptions = {},
  ) {
    const { name = label, key = name, description, selected } = options;
    this.element = {
      key,
      tag: 'button',
      text: label,
      attributes: {
        'aria-label': name,
        ...(description !== undefined && { 'aria-description': description }),
        ...(selected !== undefined && { 'aria-pressed': String(selected) }),
      },
      update: (element) => (element.onclick = () => onPress()),
    };
  }

  get aside(): boolean {
    return this.options.aside === true;
  }

  paint(painter: Painter, state: WidgetState): void {
    if (this.options.paint) this.options.paint(painter, state);
    else paintButton(painter, this.area, this.label, state, this.options);
  }
}

export function paintButton(
  painter: Painter,
  area: Rect,
  label: string,
  { focused, hovered, accent }: WidgetState,
  { primary = false, selected = false, ink, textSize = 11 }: ButtonOptions,
): void {
  const lit = focused || hovered;
  if (primary && lit) painter.glow(area, accent);
  const face = primary ? accent : lit || selected ? SURFACES.hover : SURFACES.control;
  painter.plate(area, face, primary || selected || lit ? accent : EDGE);

  const inner = inset(area, 2);
  painter.fill(strip(inner, 0, 2), primary ? '#ffffff88' : '#ffffff18');
  painter.fill(strip(inner, inner.height - 3, 3), selected ? accent : '#00000044');

  const colour = primary ? SURFACES.night : (ink ?? (selected ? accent : INKS.bright));
  painter.line(label, inset(area, 6, 0), { face: 'arcade', size: textSize, colour, align: 'center' });
  if (focused) painter.focusRing(area);
}
