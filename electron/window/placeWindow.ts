import type { Rectangle } from 'electron';
import type { WindowState } from './WindowState';

export const MIN_CONTENT = { width: 800, height: 600 };

/**
 * Where a window opens: as it was left, moved and shrunk to lie on the display that holds most of it, or in the
 * middle of the main display if none does. The rectangles are the displays' work areas.
 */
export function placeWindow(state: WindowState, main: Rectangle, displays: readonly Rectangle[]): Rectangle {
  const left = state.position && { ...state.position, width: state.width, height: state.height };
  const home =
    left &&
    displays.filter((area) => overlap(area, left) > 0).sort((a, b) => overlap(b, left) - overlap(a, left))[0];
  const area = home ?? main;

  const width = clamp(state.width, MIN_CONTENT.width, area.width);
  const height = clamp(state.height, MIN_CONTENT.height, area.height);
  const wanted =
    left && home ? left : { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  return {
    x: Math.round(clamp(wanted.x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(wanted.y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}

/** The minimum wins, so the title bar stays in reach on a display smaller than the window. */
function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
