import type { Rect, Size, Vector } from '../../model/core/geometry';

export const CELL_PX = 16;

export const FIELD: Size = { width: 368, height: 290 };
export const HUD: Rect = { x: 0, y: 0, width: FIELD.width, height: 20 };
/** Above the map, since the shell writes its captions at the foot of the field. */
export const TEACHER_BAR: Rect = { x: 0, y: HUD.height, width: FIELD.width, height: 30 };
/** 23 cells by 15. */
export const VIEWPORT: Rect = {
  x: 0,
  y: TEACHER_BAR.y + TEACHER_BAR.height,
  width: FIELD.width,
  height: 240,
};

/** The middle of a cell, in the map's pixels. */
export function pixelsOf({ x, y }: Vector): Vector {
  return { x: (x + 0.5) * CELL_PX, y: (y + 0.5) * CELL_PX };
}

/** The cells that some part of `area` touches. */
export function cellsUnder(area: Rect, cellPixels = CELL_PX): Vector[] {
  const cells: Vector[] = [];
  for (let y = Math.floor(area.y / cellPixels); y * cellPixels < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / cellPixels); x * cellPixels < area.x + area.width; x++)
      cells.push({ x, y });
  }
  return cells;
}
