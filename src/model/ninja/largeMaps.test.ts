import { expect, test, vi } from 'vitest';
import { courseData } from './Course';
import { MapDetails } from './editor/MapDetails';
import { MapDocument } from './editor/MapDocument';
import { customLevel } from './map/mapReader';
import { TileMap } from './map/TileMap';
import { autoplay, draw, startWorld, textOf, worldOf } from './testing/play';
import { PLAYER } from './tuning';

/** One lane that winds to and fro across a square, with `start` at its start and a target at its end. */
function winding(side: number, start = 'P') {
  const rows = Array.from({ length: side - 1 + (side % 2) }, (_, y) => {
    if (y % 2 === 0) return '.'.repeat(side);
    return y % 4 === 1 ? '.'.padStart(side, '#') : '.'.padEnd(side, '#');
  });
  const last = rows.length % 4 === 1 ? 'T'.padStart(side, '.') : 'T'.padEnd(side, '.');
  return [start.padEnd(side, '.'), ...rows.slice(1, -1), last].join(' ');
}

test.each([
  [9, 48],
  [21, 240],
  [512, 131_326],
])('par in a winding maze %i cells wide is no shorter than its %i steps', (side, steps) => {
  const { map, parTicks, pathsToTargets } = worldOf(winding(side)).currentLevel;
  expect(pathsToTargets.stepsBetween(map.codes.indexOf(18), 0)).toBe(steps);
  expect(parTicks).toBeGreaterThanOrEqual(steps * PLAYER.ticksPerCell);
});

test('par allows for the walk back, when targets lie both ways', () => {
  const { parTicks } = worldOf(`T${'.'.repeat(199)}P${'.'.repeat(199)}t`).currentLevel;
  expect(parTicks).toBe(8 * 60 + 600 * PLAYER.ticksPerCell);
});

test("a map's own par, and an estimate that is long enough, are left alone", () => {
  for (const [picture, ...settings] of [[winding(21), 'par: 5'], ['P..T']] as [string, ...string[]][]) {
    expect(customLevel(draw(picture, ...settings), 'a.txt').content).toEqual(
      courseData([{ id: null, text: textOf(picture, ...settings) }], 1, 'a'),
    );
  }
});

test('a run that holds a map with no par keeps the estimate that it was scored by', () => {
  const level = {
    key: 'a',
    name: 'a',
    content: courseData([{ id: null, text: textOf(winding(21)) }], 1, 'a'),
  };
  expect(startWorld({ seed: 1, mode: 'campaign', level }).currentLevel.parTicks).toBe(16 * 60);
});

test('the editor shows the par that is played', () => {
  expect(new MapDetails(new MapDocument(draw(winding(21)), 'a.txt')).values.par).toBe(52);
});

test('the autopilot walks a large maze within par', () => {
  const world = worldOf(winding(65));
  const { parTicks } = world.currentLevel;
  expect(autoplay(world, undefined, parTicks).outcome).toBe('won');
});

test('on the largest map it looks only at the cells near her', () => {
  const world = worldOf(winding(512));
  const looks = vi.spyOn(TileMap.prototype, 'neighbour');
  autoplay(world, undefined, 1100);
  const cellsLookedAt = new Set(looks.mock.calls.map(([cell]) => cell)).size;
  looks.mockRestore();
  expect(world.village.player.cell).toBeGreaterThanOrEqual(100);
  expect(cellsLookedAt).toBeLessThan(1000);
});
