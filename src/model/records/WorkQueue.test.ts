import { expect, test } from 'vitest';
import { WorkQueue } from './WorkQueue';

test('a piece of work waits for the one before it, even one that fails', async () => {
  const queue = new WorkQueue();
  const done: string[] = [];
  const failing = queue.add(async () => {
    await Promise.resolve();
    done.push('first');
    throw new Error('Disk full');
  });
  const next = queue.add(async () => done.push('second'));
  expect(queue.isBusy).toBe(true);

  await queue.settled;
  expect([done, queue.isBusy, await next]).toEqual([['first', 'second'], false, 2]);
  await expect(failing).rejects.toThrow('Disk full');
});
