import { expect, test } from 'vitest';
import { watchPixelDensity } from './watchPixelDensity';

test('each move to a display of another density is told once, also the move back', () => {
  const queries = new Map<string, EventTarget>();
  const matchMedia = (query) => queries.set(query, new EventTarget()).get(query);
  const window: any = { devicePixelRatio: 1, matchMedia };
  const seen: number[] = [];
  watchPixelDensity(window, () => seen.push(window.devicePixelRatio));
  for (const ratio of [2, 1.25, 1]) {
    const left = queries.get(`(resolution: ${window.devicePixelRatio}dppx)`);
    window.devicePixelRatio = ratio;
    left?.dispatchEvent(new Event('change'));
  }
  expect(seen).toEqual([2, 1.25, 1]);
});
