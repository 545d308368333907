import type { Rect } from '../../../model/core/geometry';
import { INKS } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset } from '../../widgets/rects';
import type { Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { paintDetails, spoken, type Details } from './details';
import { SHOP } from './layout';

/** A real button over something in the shop's picture. The pointer moves the focus, so one pane serves both. */
export class ShopButton implements Widget {
  readonly extent = SHOP;
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    name: string,
    private readonly details: Details,
    onPress: () => void,
  ) {
    this.element = {
      key: name,
      tag: 'button',
      text: name,
      attributes: { 'aria-description': spoken(details) },
      update(element) {
        element.onclick = () => onPress();
        element.onpointermove = () => element.focus({ preventScroll: true });
      },
    };
  }

  paint(painter: Painter, { focused }: WidgetState): void {
    if (!focused) return;
    painter.outline(inset(this.area, -2), INKS.bright);
    paintDetails(painter, this.details);
  }
}
