import fc from 'fast-check';
import { expect, test } from 'vitest';
import { length, rotate, sineOf, unit, ZERO } from './geometry';

test('sineOf agrees with Math.sin at any angle', () => {
  fc.assert(
    fc.property(fc.double({ min: -3600, max: 3600, noNaN: true }), (degrees) => {
      expect(sineOf(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 11);
    }),
    { seed: 1 },
  );
});

test('rotate turns clockwise on a screen and keeps the length', () => {
  const turned = rotate({ x: 2, y: 0 }, 90);
  expect(turned.x).toBeCloseTo(0);
  expect(turned.y).toBeCloseTo(2);
  expect(length(rotate({ x: 3, y: 4 }, 33))).toBeCloseTo(5);
});

test('the unit of nothing is nothing, not NaN', () => {
  expect(unit(ZERO)).toEqual(ZERO);
});
