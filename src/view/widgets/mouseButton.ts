import type { Rect } from '../../model/core/geometry';
import type { Widget } from './Widget';

/** An unpainted button that never takes the focus, over something that a world's own cursor picks for the keys. */
export function mouseButton(
  area: Rect,
  name: string,
  { onPoint, onPress }: Record<'onPoint' | 'onPress', () => void>,
): Widget {
  return {
    area,
    element: {
      key: name,
      tag: 'button',
      text: name,
      attributes: { tabindex: '-1' },
      update(element) {
        element.onclick = onPress;
        element.onpointerenter = onPoint;
      },
    },
    paint() {},
  };
}
