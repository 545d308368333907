import { expect, test } from 'vitest';
import { DrawContext } from './DrawContext';
import { ViewClock } from './ViewClock';

const OPTIONS = { blend: 0.25, reducedMotion: false, bestScore: 0, labelFor: String };

test('time runs on after the end, and blending stops', () => {
  const clock = new ViewClock();
  const frames = (['playing', 'playing', 'lost', 'lost'] as const).map((outcome) => {
    clock.advance({ outcome });
    const { ticks, ticksSinceEnd, blend } = new DrawContext(null, { outcome }, OPTIONS, clock);
    return [ticks, ticksSinceEnd, blend];
  });

  expect(frames).toEqual([
    [1, 0, 0.25],
    [2, 0, 0.25],
    [3, 1, 1],
    [4, 2, 1],
  ]);
});
