import { expect, onTestFinished, test, vi } from 'vitest';
import { showProgress } from './showProgress.mjs';

test.each([
  ['a terminal', true, 'Getting\rGetting 1.5 MB\rGetting 80.0 MB\rGetting 80.0 MB\n'],
  ['a log', false, 'Getting\nGetting 1.5 MB\nGetting 80.0 MB\nGetting 80.0 MB\n'],
])('%s is shown a count that never falls, until it is ended', (_, isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const counts = [1_500_000, 80_000_000, 0];
  let shown = '';
  const end = showProgress('Getting', () => counts.shift()!, { isTTY, write: (text) => (shown += text) });
  while (counts.length > 0) vi.advanceTimersToNextTimer();
  end();
  expect([shown, vi.getTimerCount()]).toEqual([expected, 0]);
});
