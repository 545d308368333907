import type { Rect } from '../../model/core/geometry';
import type { Widget } from './Widget';

/** An unpainted button that never takes the focus, over something that the keys reach in another way. */
export function mouseButton(
  area: Rect,
  name: string,
  { onPoint, onPress }: { onPoint?: () => void; onPress: () => void },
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
        element.onpointerenter = onPoint ?? null;
      },
    },
    paint() {},
  };
}
