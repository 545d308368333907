import type { Json } from './Json';
import { indexOfHeading, LEAST_ROWS, ROW_ID, type Heading, type Table } from './snapshotTable';

/** One walk over a graph, for `SnapshotCodec`. It remembers the instances that it has met. */
export class SnapshotEncoder {
  private readonly constantNames: ReadonlyMap<object, string>;
  private readonly met = new Map<object, Record<string, Json> | Json[]>();
  private nextId = 1;

  constructor(
    private readonly namesByPrototype: ReadonlyMap<unknown, string>,
    constants: Readonly<Record<string, object>>,
  ) {
    this.constantNames = new Map(Object.entries(constants).map(([name, value]) => [value, name]));
  }

  encode(value: unknown, field: string): Json {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns -0 into 0, as JSON would.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    if (typeof value !== 'object') throw cannotHold(field, typeof value === 'number' ? value : typeof value);

    const reference = this.referenceTo(value);
    if (reference !== undefined) return reference;
    if (!Array.isArray(value)) return this.encodeFields(value, field);
    return this.isCrowd(value)
      ? this.encodeTable(value)
      : value.map((item: unknown) => this.encode(item, field));
  }

  private encodeFields(value: object, field: string): Json {
    const encoded: Record<string, Json> = {};
    if (Object.getPrototypeOf(value) !== Object.prototype) {
      const name = this.classOf(value);
      if (name === undefined) throw cannotHold(field, `an unlisted class, ${value.constructor.name}`);
      encoded.$class = name;
      this.met.set(value, encoded);
    }
    for (const [key, item] of Object.entries(value)) encoded[key] = this.encode(item, key);
    return encoded;
  }

  private encodeTable(instances: readonly object[]): Table {
    const headings: Heading[] = [];
    const rows = instances.map(
      (instance) => this.referenceTo(instance) ?? this.encodeRow(instance, headings),
    );
    return { $headings: headings, $rows: rows };
  }

  private encodeRow(instance: object, headings: Heading[]): Json[] {
    const row: Json[] = [indexOfHeading(headings, this.classOf(instance) ?? '', instance), null];
    this.met.set(instance, row);
    for (const field in instance) row.push(this.encode((instance as Record<string, unknown>)[field], field));
    return row;
  }

  private referenceTo(value: object): Json | undefined {
    const constant = this.constantNames.get(value);
    if (constant !== undefined) return { $constant: constant };
    const earlier = this.met.get(value);
    if (earlier === undefined) return undefined;
    return {
      $same: Array.isArray(earlier) ? (earlier[ROW_ID] ??= this.nextId++) : (earlier.$id ??= this.nextId++),
    };
  }

  private classOf(value: unknown): string | undefined {
    return value instanceof Object ? this.namesByPrototype.get(Object.getPrototypeOf(value)) : undefined;
  }

  private isCrowd(list: readonly unknown[]): list is object[] {
    return list.length >= LEAST_ROWS && list.every((item) => this.classOf(item) !== undefined);
  }
}

function cannotHold(field: string, what: string | number): TypeError {
  return new TypeError(`A snapshot cannot hold the field "${field}": it is ${what}.`);
}
