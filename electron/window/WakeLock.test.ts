import { EventEmitter } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';
import { WakeLock } from './WakeLock';

const blockers = vi.hoisted(() => new Map<number, string>());

vi.mock('electron', () => {
  let nextId = 0;
  const start = (type: string) => {
    blockers.set(nextId, type);
    return nextId++;
  };
  return { powerSaveBlocker: { start, stop: (id: number) => blockers.delete(id) } };
});

beforeEach(() => blockers.clear());

test('however often the page asks, one release lets the screen dim again', () => {
  const lock = new WakeLock(new EventEmitter() as any);
  for (let round = 0; round < 2; round++) {
    lock.set(true);
    lock.set(true);
    expect([...blockers.values()]).toEqual(['prevent-display-sleep']);
    lock.set(false);
    expect(blockers.size).toBe(0);
  }
});

test.each(['did-navigate', 'render-process-gone', 'destroyed'])('it is released by %s', (event) => {
  const contents = new EventEmitter();
  new WakeLock(contents as any).set(true);
  contents.emit(event);
  expect(blockers.size).toBe(0);
});
