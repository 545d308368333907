import type { Rect } from '../../model/core/geometry';
import { paintButton } from './Button';
import type { Painter } from './Painter';
import type { Widget, WidgetElement, WidgetState } from './Widget';

export interface RadioOptions {
  readonly group: string;
  readonly label: string;
  /** Identifies it, where its label is not its alone. */
  readonly key?: string;
  /** What a screen reader adds after the label. */
  readonly description?: string;
  readonly checked: boolean;
  readonly onChoose: () => void;
  /** Enter, the gamepad's confirm button, or a double click. */
  readonly onConfirm?: () => void;
  /** Replaces the usual look. */
  readonly paint?: (painter: Painter, state: WidgetState) => void;
}

export class Radio implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: RadioOptions,
  ) {
    const { group, label, key = label, description, checked, onChoose, onConfirm } = options;
    this.element = {
      key,
      tag: 'input',
      attributes: {
        type: 'radio',
        name: group,
        'aria-label': label,
        ...(description !== undefined && { 'aria-description': description }),
      },
      update: (radio: HTMLInputElement) => {
        radio.checked = checked;
        radio.onchange = () => onChoose();
        radio.ondblclick = () => onConfirm?.();
      },
    };
  }

  confirm(): void {
    this.options.onConfirm?.();
  }

  paint(painter: Painter, state: WidgetState): void {
    const { paint, label, checked } = this.options;
    if (paint) paint(painter, state);
    else paintButton(painter, this.area, label, state, { selected: checked, textSize: 10 });
  }
}
