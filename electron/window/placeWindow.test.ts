import { expect, test } from 'vitest';
import { placeWindow } from './placeWindow';
import { FIRST_WINDOW } from './WindowState';

const MAIN = { x: 0, y: 30, width: 1920, height: 1050 };
const LEFT = { x: -1600, y: 0, width: 1600, height: 900 };

const leftAt = (x: number, y: number, width = 1000, height = 700) => ({
  ...FIRST_WINDOW,
  width,
  height,
  position: { x, y },
});

test.each([
  ['a first window is centred', FIRST_WINDOW, [MAIN], [320, 195, 1280, 720]],
  ['it comes back where it was', leftAt(-1500, 50), [MAIN, LEFT], [-1500, 50, 1000, 700]],
  ['it is centred when its display is gone', leftAt(-1500, 50), [MAIN], [460, 205, 1000, 700]],
  ['it is pulled in from the edge', leftAt(1900, -600), [MAIN], [920, 30, 1000, 700]],
  ['it goes to the display that holds most of it', leftAt(-900, 50), [MAIN, LEFT], [-1000, 50, 1000, 700]],
  ['it shrinks to its display', leftAt(0, 0, 3840, 2160), [MAIN], [0, 30, 1920, 1050]],
  ['it is never below the minimum', leftAt(50, 50, 1, 1), [MAIN], [50, 50, 800, 600]],
  [
    'a small display gets a smaller first window',
    FIRST_WINDOW,
    [{ x: 0, y: 0, width: 1024, height: 700 }],
    [0, 0, 1024, 700],
  ],
  [
    'a tiny display still shows the title bar',
    FIRST_WINDOW,
    [{ x: 0, y: 0, width: 640, height: 480 }],
    [0, 0, 800, 600],
  ],
])('%s', (_, state, displays, [x, y, width, height]) => {
  expect(placeWindow(state, displays[0]!, displays)).toEqual({ x, y, width, height });
});
