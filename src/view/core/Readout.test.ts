import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { Readout } from './Readout';

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

test('a readout shows on every frame, but is painted only when a reading changes', () => {
  const painted = [];
  const readout = new Readout({
    area: { x: 3, y: 4, width: 10, height: 10 },
    read: (ticks) => ({ seconds: Math.floor(ticks / 60) }),
    paint: (_, { seconds }) => painted.push(seconds),
  });
  const context = Object.assign(silentContext(), { drawImage: vi.fn() });
  for (const ticks of [0, 1, 59, 60, 61, 0]) readout.draw(context, ticks);
  expect(painted).toEqual([0, 1, 0]);
  expect(context.drawImage.mock.calls.map(([, x, y]) => [x, y])).toEqual(Array(6).fill([3, 4]));
});
