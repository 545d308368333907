export function sumOf(numbers: readonly number[]): number;
export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number;
export function sumOf(items: readonly unknown[], valueOf: (item: unknown) => number = Number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}
