import type { Rect } from '../../model/core/geometry';

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** A negative inset grows the rectangle. */
export function inset(area: Rect, sides: number, ends = sides): Rect {
  return rect(area.x + sides, area.y + ends, area.width - 2 * sides, area.height - 2 * ends);
}

export function shifted(area: Rect, x: number, y: number): Rect {
  return { ...area, x: area.x + x, y: area.y + y };
}

/** A strip across the area, `top` below its upper edge. */
export function strip(area: Rect, top: number, height: number): Rect {
  return rect(area.x, area.y + top, area.width, height);
}

/** One of `count` equal columns. */
export function column(area: Rect, index: number, count: number, gap: number): Rect {
  const width = (area.width - gap * (count - 1)) / count;
  return rect(area.x + index * (width + gap), area.y, width, area.height);
}

/** The middle of the area, at the given width. */
export function narrowed(area: Rect, width: number): Rect {
  return inset(area, (area.width - width) / 2, 0);
}

export function around(areas: readonly Rect[]): Rect {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return rect(x, y, right - x, bottom - y);
}
