import type { Rect } from '../../model/core/geometry';
import { fontOf, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset } from './rects';
import type { Direction, Widget, WidgetElement, WidgetState } from './Widget';

const TEXT_SIZE = 22;

/** What up and down leaf through, for a player with only a gamepad. */
const DIAL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ';

interface TextFieldOptions {
  readonly label: string;
  readonly value: string;
  readonly onEdit: (value: string) => void;
  readonly onConfirm: () => void;
}

export class TextField implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: TextFieldOptions,
  ) {
    const { label, value, onEdit } = options;
    this.element = {
      key: label,
      tag: 'input',
      attributes: {
        type: 'text',
        'aria-label': label,
        dir: 'auto',
        spellcheck: 'false',
        autocomplete: 'off',
      },
      update: (field: HTMLInputElement) => {
        field.style.font = fontOf('prose', TEXT_SIZE);
        // Setting an unchanged value would still end an input method's composition.
        if (field.value !== value) field.value = value;
        field.oninput = () => onEdit(field.value);
      },
    };
  }

  confirm(): void {
    this.options.onConfirm();
  }

  /** Arcade-style entry: right adds a letter, left drops one, up and down change the last. */
  nudge(direction: Direction): boolean {
    const characters = Array.from(this.options.value);
    const last = direction === 'right' ? undefined : characters.pop();
    if (direction !== 'left') {
      const index = last === undefined ? 0 : DIAL.indexOf(last.toUpperCase()) + (direction === 'up' ? 1 : -1);
      characters.push(DIAL.at(index % DIAL.length) ?? '');
    }
    this.options.onEdit(characters.join(''));
    return true;
  }

  paint(painter: Painter, { focused, accent }: WidgetState): void {
    painter.plate(this.area, SURFACES.night, accent);
    painter.line(this.options.value, inset(this.area, 4), { size: TEXT_SIZE, align: 'center' });
    if (focused) painter.focusRing(this.area);
  }
}
