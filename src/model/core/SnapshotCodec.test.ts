import { expect, test } from 'vitest';
import { SnapshotCodec } from './SnapshotCodec';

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
