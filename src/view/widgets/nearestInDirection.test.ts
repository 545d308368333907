import { expect, test } from 'vitest';
import { nearestInDirection } from './nearestInDirection';
import { rect } from './rects';

const controls = [
  { name: 'top left', area: rect(0, 0, 40, 20) },
  { name: 'top right', area: rect(200, 0, 40, 20) },
  { name: 'middle', area: rect(100, 40, 40, 20) },
  { name: 'bottom left', area: rect(0, 80, 40, 20) },
];

test.each([
  ['top left', 'right', 'top right'],
  ['top left', 'down', 'middle'],
  ['bottom left', 'up', 'middle'],
  ['middle', 'left', undefined],
  ['top right', 'up', undefined],
] as const)('from %s, %s leads to %s', (from, direction, to) => {
  const { area } = controls.find(({ name }) => name === from)!;
  expect(nearestInDirection(area, direction, controls)?.name).toBe(to);
});
