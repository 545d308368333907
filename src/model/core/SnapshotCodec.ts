import { isJsonArray, isJsonObject, type Json, type JsonObject } from './Json';
import { SnapshotEncoder } from './SnapshotEncoder';
import { spelledOut, type Table } from './snapshotTable';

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
    return new SnapshotEncoder(this.namesByPrototype, constants).encode(root, 'root');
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

  private blankFor(encoded: JsonObject): Record<string, unknown> {
    if (typeof encoded.$class !== 'string') return {};
    return Object.create(known(this.classes[encoded.$class]?.prototype, encoded.$class));
  }
}

function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new TypeError(`The snapshot refers to ${name}, which does not exist.`);
  return value;
}
