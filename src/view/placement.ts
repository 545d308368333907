import type { Rect, Size, Vector } from '../model/core/geometry';

/** Where a coordinate space lies in the window: its origin, and the CSS pixels to one of its units. */
export interface Placement extends Vector {
  readonly scale: number;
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

export function pointFromWindow(point: Vector, space: Placement): Vector {
  return { x: (point.x - space.x) / space.scale, y: (point.y - space.y) / space.scale };
}

export function rectFromWindow(rect: Rect, space: Placement): Rect {
  return {
    ...pointFromWindow(rect, space),
    width: rect.width / space.scale,
    height: rect.height / space.scale,
  };
}

export function rectToWindow(rect: Rect, space: Placement): Rect {
  return {
    x: space.x + rect.x * space.scale,
    y: space.y + rect.y * space.scale,
    width: rect.width * space.scale,
    height: rect.height * space.scale,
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
