import { expect, test, vi } from 'vitest';
import { HeldSave } from './HeldSave';

test.each([
  ['storeProgress', 1],
  ['storeSave', 0],
  ['clearSave', 0],
  ['reportCrash', 0],
  ['start', 0],
])('after %s, the latest held save is stored %i times', async (channel, times) => {
  const [held, earlier, latest] = [new HeldSave(), vi.fn(), vi.fn()];
  held.hold(earlier);
  held.hold(latest);
  held.noteRequest(channel);
  await held.commit();
  expect([earlier.mock.calls.length, latest.mock.calls.length]).toEqual([0, times]);
});
