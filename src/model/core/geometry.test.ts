import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cross, dot, length, rotate, sineOf, stepToward, unit, ZERO } from './geometry';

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

test('a step toward a place stops on it, and never overshoots', () => {
  expect(stepToward(ZERO, { x: 0, y: 8 }, 2)).toEqual({ x: 0, y: 2 });
  expect(stepToward(ZERO, { x: 3, y: 4 }, 9)).toEqual({ x: 3, y: 4 });
});

test('dot measures along a heading, and cross to the side that rotate turns toward', () => {
  const heading = { x: 1, y: 0 };
  expect(dot({ x: 3, y: 4 }, heading)).toBe(3);
  expect(cross(heading, rotate(heading, 30))).toBeCloseTo(0.5);
});
