import { expect, test } from 'vitest';
import { SnapshotCodec } from './SnapshotCodec';
import { LEAST_ROWS } from './snapshotTable';

class Hunter {
  prey: Hunter | null = null;
  anything: unknown = 0;
  constructor(readonly name: string) {}
  get greeting() {
    return `I am ${this.name}`;
  }
}

const codec = new SnapshotCodec({ Hunter });
const throughText = (root: Hunter, constants = {}) =>
  codec.decode(JSON.parse(JSON.stringify(codec.encode(root, constants))), Hunter, constants);
const holding = (anything: unknown) => Object.assign(new Hunter('a'), { anything });

test('an instance comes back with its class and every field', () => {
  const restored = throughText(holding({ list: [1, 'two', null], deep: new Hunter('b') }));
  expect(restored.greeting).toBe('I am a');
  expect(restored).toStrictEqual(holding({ list: [1, 'two', null], deep: new Hunter('b') }));
});

test('an instance held twice is one instance again, in a cycle too', () => {
  const [cat, mouse] = [new Hunter('cat'), new Hunter('mouse')];
  cat.prey = cat.anything = mouse;
  mouse.prey = cat;
  const restored = throughText(cat);
  expect(restored.anything).toBe(restored.prey);
  expect(restored.prey!.prey).toBe(restored);
});

test('a long list names its fields once, and comes back whole, with its odd ones out and its identities', () => {
  const pack = Array.from({ length: LEAST_ROWS }, (_, index) => new Hunter(`wolf ${index}`));
  const root = Object.assign(holding([pack, pack.toReversed()]), { prey: pack[3] });
  Object.assign(pack[0], { prey: pack[9], anything: [-1.5, { deep: root }] });
  Object.assign(pack[1], { prey: pack[1], scar: true });
  const restored = throughText(root);
  const [forward, backward] = restored.anything as Hunter[][];
  expect(restored).toStrictEqual(root);
  expect(forward.every((wolf, index) => wolf === backward.at(-1 - index))).toBe(true);
  expect([
    forward[0].prey === forward[9],
    forward[1].prey === forward[1],
    restored.prey === forward[3],
  ]).toEqual([true, true, true]);
  expect(JSON.stringify(codec.encode(root)).match(/anything/g)!.length).toBeLessThan(9);

  pack[7].anything = Number.NaN;
  expect(() => codec.encode(root)).toThrow('the field "anything": it is NaN');
});

test('a constant is named, not held', () => {
  const level = { cells: 'very large' };
  expect(JSON.stringify(codec.encode(holding(level), { level }))).not.toContain('very large');
  expect(throughText(holding(level), { level }).anything).toBe(level);
});

test.each([
  [undefined, 'undefined'],
  [Number.NaN, 'NaN'],
  [Infinity, 'Infinity'],
  [() => 1, 'function'],
  [new Set(), 'an unlisted class, Set'],
])('%s is refused, and its field named', (value, what) => {
  expect(() => codec.encode(holding(value))).toThrow(`the field "anything": it is ${what}`);
});

test('a snapshot of something else is refused', () => {
  expect(() => codec.decode({ $class: 'Ghost' }, Hunter)).toThrow('Ghost, which does not exist');
  expect(() => codec.decode([1], Hunter)).toThrow('not one of this game');
});
