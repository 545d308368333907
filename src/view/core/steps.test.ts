import { expect, test } from 'vitest';
import { PictureCache } from './PictureCache';
import { atOnce } from './steps';

function* paint(name: string) {
  yield;
  yield;
  return { name } as unknown as ImageBitmap;
}

test('a picture that was painted in steps is kept, and then takes none', () => {
  const cache = new PictureCache();
  const first = atOnce(cache.getInSteps('sky', () => paint('first')));
  expect(cache.getInSteps('sky', () => paint('second')).next()).toEqual({ done: true, value: first });
});

test('a picture that is needed half way through is painted at once, and stays the one that is kept', () => {
  const cache = new PictureCache();
  const ahead = cache.getInSteps('sky', () => paint('ahead'));
  ahead.next();
  const needed = atOnce(cache.getInSteps('sky', () => paint('needed')));
  expect(needed).toEqual({ name: 'needed' });
  expect(atOnce(ahead)).toBe(needed);
});
