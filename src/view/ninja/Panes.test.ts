import { expect, test } from 'vitest';
import { Random } from '../../model/core/Random';
import { matchOf } from '../../model/ninja/testing/play';
import { CELL_PX, VIEWPORT } from './layout';
import { resultArea } from './painters/matchBanners';
import { Panes } from './Panes';

function openField(width, height) {
  const world = matchOf(['PT'.padEnd(width, '.'), ...Array(height - 1).fill('.'.repeat(width))].join(' '));
  return (...cells) => {
    for (const { seat, stride } of world.village.players) {
      stride.begin(cells[seat], 1);
      stride.advance();
    }
    return new Panes(world);
  };
}

test.each([
  [23, 15],
  [23, 21],
  [51, 14],
  [200, 120],
])(
  'on a map of %i by %i, wherever the two are, each sees themself and the cells beside them',
  (width, height) => {
    const panesWith = openField(width, height);
    const random = new Random(width);
    for (let trial = 0; trial < 200; trial++) {
      const cells = [0, 1].map(() => random.integer(0, width * height - 1));
      const panes = panesWith(...cells);
      const near = cells.flatMap((cell) =>
        [-2 * width, -2, 0, 2, 2 * width]
          .map((step) => cell + step)
          .filter(
            (other) =>
              other >= 0 && other < width * height && Math.abs((other % width) - (cell % width)) <= 2,
          ),
      );
      expect(near.filter((cell) => !panes.shows(cell))).toEqual([]);
    }
  },
);

test('two who are near share one picture, which parts without a jump', () => {
  const panesWith = openField(100, 15);
  expect(panesWith(40, 51).divider).toBeNull();
  const { cameras, divider } = panesWith(40, 52);
  expect(divider).toMatchObject({ middle: { x: VIEWPORT.width / 2 }, across: { x: 1, y: 0 } });
  expect(cameras[1].x - cameras[0].x).toBeLessThan(CELL_PX);
});

test('the result of a round stands clear of both players', () => {
  const area = resultArea([
    { x: 184, y: 80 },
    { x: 184, y: 160 },
  ]);
  expect(area.y).toBeGreaterThan(160 + CELL_PX);
});
