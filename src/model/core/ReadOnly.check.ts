// A test for the type checker, which skips *.test.ts. Nothing imports or runs it.
import type { Immutable, ReadOnly } from './ReadOnly';

interface Point {
  x: number;
}

interface Level extends Immutable {
  width: number;
  codes: Readonly<Int8Array>;
  finder: { search(): void };
  startOf(player: number): Point;
}

interface Model {
  score: number;
  points: Point[];
  pair: [Point, Point];
  codes: Int8Array;
  buffer: DataView;
  byName: Map<string, Point>;
  seen: Set<Point>;
  maybe: Point | null;
  level: Level;
  step(): void;
  onEnd?: () => void;
}

export function aViewCanRead({ points, codes, byName, seen, level }: ReadOnly<Model>): unknown[] {
  return [points.map(({ x }) => x), codes[0], [...codes], byName.get('a')?.x, seen.size, level.startOf(1).x];
}

export function aViewCannotWrite(model: ReadOnly<Model>): void {
  // @ts-expect-error A field.
  model.score = 0;
  // @ts-expect-error A method.
  model.step();
  // @ts-expect-error An optional method.
  model.onEnd?.();
  // @ts-expect-error A field of a field.
  if (model.maybe !== null) model.maybe.x = 0;
  // @ts-expect-error An array.
  model.points.pop();
  // @ts-expect-error A tuple.
  model.pair.reverse();
  // @ts-expect-error What an array holds.
  for (const point of model.points) point.x = 0;
  // @ts-expect-error A typed array, by a method.
  model.codes.fill(0);
  // @ts-expect-error A typed array, by an index.
  model.codes[0] = 0;
  // @ts-expect-error A typed array, through its memory.
  new Int8Array(model.codes.buffer).fill(0);
  // @ts-expect-error Raw bytes.
  model.buffer.setInt8(0, 0);
  // @ts-expect-error A map.
  model.byName.clear();
  // @ts-expect-error What a map holds.
  for (const point of model.byName.values()) point.x = 0;
  // @ts-expect-error A set.
  model.seen.clear();
  // @ts-expect-error What a set holds.
  for (const point of model.seen) point.x = 0;
  // @ts-expect-error A field of an immutable.
  model.level.width = 0;
  // @ts-expect-error A typed array in an immutable.
  model.level.codes.fill(0);
  // @ts-expect-error A method of something in an immutable.
  model.level.finder.search();
  // @ts-expect-error What an immutable answers.
  model.level.startOf(1).x = 0;
}
