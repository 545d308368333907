import { expect, test } from 'vitest';
import { holdIntervalOf } from './holdInterval';

const text = (thousands: number) => 'x'.repeat(thousands * 1000);

test.each([
  [{ snapshot: text(10), level: null, chapters: [{ snapshot: null, inputs: text(1) }] }, 60],
  [
    {
      snapshot: text(90),
      level: { content: text(90) },
      chapters: [{ snapshot: text(90), inputs: text(90) }],
    },
    240,
  ],
])('a small save is held each second, and a large one less often (%#)', (save, ticks) => {
  expect(holdIntervalOf(save as any)).toBe(ticks);
});
