import type { Rect, Vector } from '../../../model/core/geometry';
import { EDGE, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset } from '../../widgets/rects';
import type { WidgetElement } from '../../widgets/Widget';

/** Points are in stage pixels, from the control's corner. */
interface PointerReports {
  press(point: Vector, isMainButton: boolean): void;
  point(point: Vector): void;
  release(): void;
  wheel(by: Vector, withCtrl: boolean): void;
}

/** The one control that a level is worked on through. A drag that leaves it is still its own. */
export function surfaceElement(label: string, description: string, reports: PointerReports): WidgetElement {
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Vector => ({ x: offsetX, y: offsetY });
  return {
    key: label,
    tag: 'button',
    attributes: { 'aria-label': label, 'aria-description': description },
    update(element) {
      element.onpointerdown = (event) => {
        element.setPointerCapture(event.pointerId);
        reports.press(pointOf(event), event.button === 0);
      };
      element.onpointermove = (event) => reports.point(pointOf(event));
      element.onpointerup = element.onpointercancel = () => reports.release();
      element.onwheel = ({ ctrlKey, deltaX, deltaY }) => reports.wheel({ x: deltaX, y: deltaY }, ctrlKey);
    },
  };
}

/** Its frame and its focus ring, around whatever `paint` puts inside. */
export function paintSurface(painter: Painter, area: Rect, isFocused: boolean, paint: () => void): void {
  const { context } = painter;
  painter.plate(inset(area, -2), SURFACES.night, EDGE);
  context.save();
  context.beginPath();
  context.rect(area.x, area.y, area.width, area.height);
  context.clip();
  paint();
  context.restore();
  if (isFocused) painter.focusRing(area);
}
