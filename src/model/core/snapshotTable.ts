// A snapshot names each field of a long list of instances once, which makes a horde's a third of the size and the cost.
import { isJsonArray, type Json } from './Json';

/** A shorter list is spelled out, which is easier to read. */
export const LEAST_ROWS = 200;

/** A row is the index of its heading, its id or null, and then its values. */
export const ROW_ID = 1;
const FIRST_VALUE = 2;

export type Heading = { readonly $class: string; readonly fields: readonly string[] };

/** What is held elsewhere has a reference in place of a row. */
export type Table = { readonly $headings: readonly Heading[]; readonly $rows: readonly Json[] };

/** It adds the heading, if that is new. */
export function indexOfHeading(headings: Heading[], $class: string, instance: object): number {
  const index = headings.findIndex(
    (heading) => heading.$class === $class && hasFields(instance, heading.fields),
  );
  return index >= 0 ? index : headings.push({ $class, fields: Object.keys(instance) }) - 1;
}

/** Just those, in that order. It is asked of thousands, so it makes no list of their keys. */
function hasFields(instance: object, fields: readonly string[]): boolean {
  let count = 0;
  for (const field in instance) if (field !== fields[count++]) return false;
  return count === fields.length;
}

/** The list as it would have been written without a table. */
export function spelledOut({ $headings, $rows }: Table): Json[] {
  return $rows.map((row) => {
    if (!isJsonArray(row)) return row;
    const heading = $headings[Number(row[0])];
    if (heading === undefined) throw new TypeError('The snapshot has a row with no heading.');
    const $id = row[ROW_ID] ?? null;
    const values = heading.fields.map((field, index) => [field, row[FIRST_VALUE + index]]);
    return { $class: heading.$class, ...($id !== null && { $id }), ...Object.fromEntries(values) };
  });
}
