import { expect, test } from 'vitest';
import { silentContext } from '../testing/withoutCanvas';
import { Flock } from './Flock';

function watch() {
  let seen = [];
  const sheet = { draw: (_, name, x, y) => seen.push({ name, x, y }) };
  const flock = new Flock({ sheet, pecking: 'pecking', flying: 'flying' });
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) flock.advance();
    seen = [];
    flock.draw(silentContext());
    return seen;
  };
  return { flock, after };
}

test('only the birds within reach take fright; they fly away from it, and are gone', () => {
  const { flock, after } = watch();
  for (const x of [10, 100]) flock.settle({ x, y: 0 });
  flock.startle({ x: 20, y: 0 }, 30);
  const [startled, calm] = after(10);
  expect(startled.name).toBe('flying');
  expect(startled.x).toBeLessThan(0);
  expect(calm).toEqual({ name: 'pecking', x: 100, y: 0 });
  expect(after(100)).toEqual([calm]);
});

test('a bird that is called lands where it was called to', () => {
  const { flock, after } = watch();
  flock.call({ x: 50, y: 60 });
  expect(after(1)[0].name).toBe('flying');
  const [{ name, x, y }] = after(100);
  expect(name).toBe('pecking');
  expect(Math.hypot(x - 50, y - 60)).toBeLessThan(3);
});
