import { isJsonArray, isJsonObject, type Json, type JsonObject } from './Json';
import { indexOfHeading, LEAST_ROWS, ROW_ID, spelledOut, type Heading, type Table } from './snapshotTable';

interface AnyClass {
  readonly prototype: object;
}

/** Unchanging objects, such as the level, that a snapshot names instead of holding. */
export type Constants = Readonly<Record<string, object>>;

/**
 * Turns a graph of plain classes into JSON and back, by walking whatever fields the objects have.
 * A field is declared once, in its class, so a new one cannot be left out of a snapshot.
 *
 * Instances keep their identity: two fields that hold one fighter hold one fighter again.
 * Arrays and plain objects are values, so never change one through two owners.
 * A long list of instances is written as a table.
 * What JSON would silently lose (undefined, NaN, functions, Map, Set) is refused.
 */
export class SnapshotCodec {
  private readonly namesByPrototype: ReadonlyMap<unknown, string>;

  constructor(private readonly classes: Readonly<Record<string, AnyClass>>) {
    this.namesByPrototype = new Map(Object.entries(classes).map(([name, type]) => [type.prototype, name]));
  }

  encode(root: object, constants: Constants = {}): Json {
    const constantNames = new Map(Object.entries(constants).map(([name, value]) => [value, name]));
    const encodedInstances = new Map<object, Record<string, Json> | Json[]>();
    let nextId = 1;

    const encodeValue = (value: unknown, field: string): Json => {
      if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
      // Adding 0 turns -0 into 0, as JSON would.
      if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
      if (typeof value !== 'object')
        throw cannotHold(field, typeof value === 'number' ? value : typeof value);

      const reference = referenceTo(value);
      if (reference !== undefined) return reference;
      if (Array.isArray(value))
        return this.isCrowd(value)
          ? encodeTable(value)
          : value.map((item: unknown) => encodeValue(item, field));

      const encoded: Record<string, Json> = {};
      if (Object.getPrototypeOf(value) !== Object.prototype) {
        const name = this.classOf(value);
        if (name === undefined) throw cannotHold(field, `an unlisted class, ${value.constructor.name}`);
        encoded.$class = name;
        encodedInstances.set(value, encoded);
      }
      for (const [key, item] of Object.entries(value)) encoded[key] = encodeValue(item, key);
      return encoded;
    };

    const referenceTo = (value: object): Json | undefined => {
      const constant = constantNames.get(value);
      if (constant !== undefined) return { $constant: constant };
      const earlier = encodedInstances.get(value);
      if (earlier === undefined) return undefined;
      return { $same: Array.isArray(earlier) ? (earlier[ROW_ID] ??= nextId++) : (earlier.$id ??= nextId++) };
    };

    const encodeTable = (instances: readonly object[]): Table => {
      const headings: Heading[] = [];
      const rows = instances.map((instance) => {
        const reference = referenceTo(instance);
        if (reference !== undefined) return reference;
        const fields = Object.keys(instance);
        const row: Json[] = [indexOfHeading(headings, this.classOf(instance) ?? '', fields), null];
        encodedInstances.set(instance, row);
        Object.values(instance).forEach((item, index) => row.push(encodeValue(item, fields[index] ?? '')));
        return row;
      });
      return { $headings: headings, $rows: rows };
    };

    return encodeValue(root, 'root');
  }

  decode<Root>(
    snapshot: Json,
    rootClass: abstract new (...args: never[]) => Root,
    constants: Constants = {},
  ): Root {
    const instancesById = new Map<Json, object>();

    const decodeValue = (value: Json): unknown => {
      if (isJsonArray(value)) return value.map(decodeValue);
      if (!isJsonObject(value)) return value;
      if (value.$rows !== undefined) return spelledOut(value as Table).map(decodeValue);
      if (typeof value.$constant === 'string') return known(constants[value.$constant], value.$constant);
      if (value.$same !== undefined) return known(instancesById.get(value.$same), 'an object');

      const decoded = this.blankFor(value);
      if (value.$id !== undefined) instancesById.set(value.$id, decoded);
      const fields: Record<string, unknown> = {};
      for (const [key, item] of Object.entries(value)) {
        if (key !== '$class' && key !== '$id' && key !== '__proto__') fields[key] = decodeValue(item);
      }
      // Given its fields one by one, a large object would become a hash table, and several times as slow to play with.
      return Object.assign(decoded, fields);
    };

    const root = decodeValue(snapshot);
    if (!(root instanceof rootClass)) throw new TypeError('The snapshot is not one of this game.');
    return root;
  }

  private classOf(value: unknown): string | undefined {
    return value instanceof Object ? this.namesByPrototype.get(Object.getPrototypeOf(value)) : undefined;
  }

  private isCrowd(list: readonly unknown[]): list is object[] {
    return list.length >= LEAST_ROWS && list.every((item) => this.classOf(item) !== undefined);
  }

  private blankFor(encoded: JsonObject): Record<string, unknown> {
    if (typeof encoded.$class !== 'string') return {};
    return Object.create(known(this.classes[encoded.$class]?.prototype, encoded.$class));
  }
}

function cannotHold(field: string, what: string | number): TypeError {
  return new TypeError(`A snapshot cannot hold the field "${field}": it is ${what}.`);
}

function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new TypeError(`The snapshot refers to ${name}, which does not exist.`);
  return value;
}
