import { expect, test } from 'vitest';
import { fitInside, pointFromWindow, rectToWindow, stretchInside } from './placement';

const FIELD = { width: 480, height: 360 };

test.each([
  [1280, 720, { x: 160, y: 0, scale: 2 }],
  [600, 1000, { x: 0, y: 275, scale: 1.25 }],
])(
  'in %i by %i the field is as large as fits, centred, and its centre is the window’s',
  (width, height, expected) => {
    const placement = fitInside(FIELD, { x: 0, y: 0, width, height });
    expect(placement).toEqual(expected);
    expect(pointFromWindow({ x: width / 2, y: height / 2 }, placement)).toEqual({ x: 240, y: 180 });
  },
);

test('a menu takes up a tall window as far as its limit, and keeps its shape in a wide one', () => {
  const stage = { x: 0, y: 0, width: 960, height: 540 };
  const placed = (width: number, height: number) =>
    rectToWindow(stage, stretchInside(stage, { x: 0, y: 0, width, height }, 2));
  expect(placed(960, 810)).toEqual({ x: 0, y: 0, width: 960, height: 810 });
  expect(placed(960, 1280)).toEqual({ x: 0, y: 100, width: 960, height: 1080 });
  expect(placed(960, 560)).toEqual({ x: 0, y: 10, width: 960, height: 540 });
});
