import { expect, test } from 'vitest';
import { rotatePixels } from './rotatePixels';

const picture = (width, colours) => ({
  width,
  height: colours.length / width,
  colours: Uint32Array.from(colours),
});

test('a quarter turn is exact and clockwise', () => {
  expect(rotatePixels(picture(3, [1, 2, 3, 4, 5, 6]), 90)).toEqual(picture(2, [4, 1, 5, 2, 6, 3]));
});

test('any turn keeps the area and adds no colour', () => {
  const square = picture(12, Array(144).fill(7));
  for (let degrees = 0; degrees < 360; degrees += 15) {
    const solid = rotatePixels(square, degrees).colours.filter((colour) => colour !== 0);
    expect(new Set(solid)).toEqual(new Set([7]));
    expect(Math.abs(solid.length - 144)).toBeLessThanOrEqual(12);
  }
});
