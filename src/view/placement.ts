import type { Rect, Size, Vector } from '../model/core/geometry';

/** Less than this is only a margin, and not worth giving up square units for. */
const LEAST_STRETCH = 1.15;

/** Where a coordinate space lies in the window: its origin, and the CSS pixels to one of its units. */
export interface Placement extends Vector {
  readonly scale: number;
  /** Its units are this many times as high as they are wide. Only a menu's, in a tall window, are. */
  readonly stretch?: number;
}

/** As large as fits, centred, with the same scale on both axes. */
export function fitInside(content: Size, area: Rect): Placement {
  const scale = Math.min(area.width / content.width, area.height / content.height);
  return {
    x: area.x + (area.width - content.width * scale) / 2,
    y: area.y + (area.height - content.height * scale) / 2,
    scale,
  };
}

/** The same, but taking up spare height too, as far as `mostStretch`. */
export function stretchInside(content: Size, area: Rect, mostStretch: number): Placement {
  const fitted = fitInside(content, area);
  const stretch = Math.min(mostStretch, area.height / (content.height * fitted.scale));
  if (stretch < LEAST_STRETCH) return fitted;
  return { ...fitted, y: area.y + (area.height - content.height * fitted.scale * stretch) / 2, stretch };
}

export function pointFromWindow(point: Vector, { x, y, scale, stretch = 1 }: Placement): Vector {
  return { x: (point.x - x) / scale, y: (point.y - y) / (scale * stretch) };
}

export function rectFromWindow(rect: Rect, space: Placement): Rect {
  const { scale, stretch = 1 } = space;
  return {
    ...pointFromWindow(rect, space),
    width: rect.width / scale,
    height: rect.height / (scale * stretch),
  };
}

export function rectToWindow(rect: Rect, { x, y, scale, stretch = 1 }: Placement): Rect {
  return {
    x: x + rect.x * scale,
    y: y + rect.y * scale * stretch,
    width: rect.width * scale,
    height: rect.height * scale * stretch,
  };
}

export function positionElement({ style }: HTMLElement, rect: Rect): void {
  style.left = `${rect.x}px`;
  style.top = `${rect.y}px`;
  style.width = `${rect.width}px`;
  style.height = `${rect.height}px`;
}

/** The smallest rectangle on whole pixels that covers this one. */
export function inWholePixels(rect: Rect): Rect {
  const x = Math.floor(rect.x);
  const y = Math.floor(rect.y);
  return { x, y, width: Math.ceil(rect.x + rect.width) - x, height: Math.ceil(rect.y + rect.height) - y };
}
