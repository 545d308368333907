import { expect, test } from 'vitest';
import { EventQueue } from './EventQueue';

test('events come out once, in the order that they happened', () => {
  const queue = new EventQueue();
  queue.emit({ type: 'fired' });
  queue.emit({ type: 'hit' });
  const first = queue.takeAll();
  queue.emit({ type: 'died' });

  expect(first).toEqual([{ type: 'fired' }, { type: 'hit' }]);
  expect(queue.takeAll()).toEqual([{ type: 'died' }]);
  expect(queue.takeAll()).toEqual([]);
});
