import type { Rect } from '../../model/core/geometry';
import { EDGE, fontOf, INKS, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset } from './rects';
import type { Widget, WidgetElement, WidgetState } from './Widget';

const TEXT_SIZE = 18;

interface NumberFieldOptions {
  readonly label: string;
  readonly value: number;
  /** At each key that leaves a number in the field. */
  readonly onChange: (value: number) => void;
  readonly onConfirm?: () => void;
}

/** A number that can be typed. What is typed stands while the field has the focus, since "1" may be on its way to "120". */
export class NumberField implements Widget {
  readonly element: WidgetElement;
  readonly isInForm = true;
  private field: HTMLInputElement | undefined;

  constructor(
    readonly area: Rect,
    private readonly options: NumberFieldOptions,
  ) {
    const { label, value, onChange } = options;
    this.element = {
      key: label,
      tag: 'input',
      attributes: { type: 'text', inputmode: 'numeric', 'aria-label': label, autocomplete: 'off' },
      update: (field: HTMLInputElement) => {
        this.field = field;
        field.style.font = fontOf('prose', TEXT_SIZE);
        if (field.ownerDocument?.activeElement !== field) field.value = String(value);
        field.onfocus = () => field.select();
        field.onblur = () => (field.value = String(value));
        field.oninput = () => {
          const typed = field.value.normalize('NFKC').trim();
          if (/^-?\d{1,9}$/.test(typed)) onChange(Number(typed));
        };
      },
    };
  }

  confirm(): void {
    this.options.onConfirm?.();
  }

  paint(painter: Painter, { focused, hovered, accent }: WidgetState): void {
    const { value } = this.options;
    const text = this.field?.value ?? String(value);
    // What has been typed is out of range, or no number, if the model has not taken it.
    const colour = text.trim() === String(value) ? INKS.gold : INKS.warning;
    painter.plate(this.area, SURFACES.night, focused || hovered ? accent : EDGE);
    painter.line(text, inset(this.area, 4), { size: TEXT_SIZE, colour, align: 'center' });
    if (focused) painter.focusRing(this.area);
  }
}
