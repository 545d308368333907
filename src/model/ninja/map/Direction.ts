/** Clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};

export function turnedRight(direction: Direction): Direction {
  return DIRECTIONS[DIRECTIONS.indexOf(direction) + 1] ?? DIRECTIONS[0];
}
