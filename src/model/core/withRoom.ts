/**
 * The same flat list if it has room for that many numbers, and else a longer one, of zeros.
 * Making one takes longer than filling it, so those that a crowd needs on every tick are kept.
 */
export function withRoom<List extends Int32Array | Float64Array>(list: List, length: number): List {
  return list.length >= length ? list : new (list.constructor as new (length: number) => List)(2 * length);
}
