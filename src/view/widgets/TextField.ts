import type { Rect } from '../../model/core/geometry';
import { EDGE, fontOf, INKS, SURFACES } from '../theme';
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
  /** It is one control among many, so the arrows lead away from it and do not dial letters. */
  readonly isInForm?: boolean;
  /** Shown while it is empty. */
  readonly placeholder?: string;
  readonly size?: number;
}

/** Each field in which an input method is at work, and who is to hear its text once that is done. */
const composing = new WeakMap<HTMLInputElement, TextFieldOptions['onEdit']>();

/** Its text is reported only between compositions: "yamadatarou" is too long for a name that 山田太郎 fits. */
export class TextField implements Widget {
  readonly element: WidgetElement;
  private field: HTMLInputElement | undefined;

  constructor(
    readonly area: Rect,
    private readonly options: TextFieldOptions,
  ) {
    const { label, value, onEdit, size = TEXT_SIZE } = options;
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
        this.field = field;
        field.style.font = fontOf('prose', size);
        // Setting the value would end a composition.
        if (composing.has(field)) composing.set(field, onEdit);
        else if (field.value !== value) field.value = value;
        field.oninput = (event) => {
          if ((event as InputEvent).isComposing) composing.set(field, onEdit);
          else onEdit(field.value);
        };
        field.addEventListener('compositionend', endComposition);
      },
    };
  }

  get isInForm(): boolean {
    return this.options.isInForm === true;
  }

  confirm(): void {
    this.options.onConfirm();
  }

  /** Arcade-style entry: right adds a letter, left drops one, up and down change the last. */
  nudge(direction: Direction): boolean {
    if (this.isInForm) return false;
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
    const { value, placeholder = '', size = TEXT_SIZE } = this.options;
    const text = this.field?.value ?? value;
    const colour = text === '' ? INKS.quiet : INKS.bright;
    painter.plate(this.area, SURFACES.night, this.isInForm && !focused ? EDGE : accent);
    painter.line(text || (focused ? '' : placeholder), inset(this.area, 4), {
      size,
      colour,
      align: 'center',
    });
    if (focused) painter.focusRing(this.area);
  }
}

/** Chromium sends no `input` after this event, so the finished text is reported here. */
function endComposition(this: HTMLInputElement): void {
  const onEdit = composing.get(this);
  composing.delete(this);
  onEdit?.(this.value);
}
