import type { Rect } from '../../model/core/geometry';
import { paintButton } from './Button';
import type { Painter } from './Painter';
import type { Widget, WidgetElement, WidgetState } from './Widget';

export interface RadioOptions {
  readonly group: string;
  readonly label: string;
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
    const { group, label, checked, onChoose, onConfirm } = options;
    this.element = {
      key: label,
      tag: 'input',
      attributes: { type: 'radio', name: group, 'aria-label': label },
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
