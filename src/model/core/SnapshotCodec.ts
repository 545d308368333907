import { isJsonArray, isJsonObject, type Json, type JsonObject } from './Json';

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
 * What JSON would silently lose (undefined, NaN, functions, Map, Set) is refused.
 */
export class SnapshotCodec {
  private readonly namesByPrototype: ReadonlyMap<unknown, string>;

  constructor(private readonly classes: Readonly<Record<string, AnyClass>>) {
    this.namesByPrototype = new Map(Object.entries(classes).map(([name, type]) => [type.prototype, name]));
  }

  encode(root: object, constants: Constants = {}): Json {
    const constantNames = new Map(Object.entries(constants).map(([name, value]) => [value, name]));
    const encodedInstances = new Map<object, Record<string, Json>>();
    let nextId = 1;

    const encodeValue = (value: unknown, field: string): Json => {
      if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
      // Adding 0 turns -0 into 0, as JSON would.
      if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
      if (typeof value !== 'object')
        throw cannotHold(field, typeof value === 'number' ? value : typeof value);

      const constant = constantNames.get(value);
      if (constant !== undefined) return { $constant: constant };
      if (Array.isArray(value)) return value.map((item: unknown) => encodeValue(item, field));

      const earlier = encodedInstances.get(value);
      if (earlier !== undefined) return { $same: (earlier.$id ??= nextId++) };

      const encoded: Record<string, Json> = {};
      const prototype: unknown = Object.getPrototypeOf(value);
      if (prototype !== Object.prototype) {
        const name = this.namesByPrototype.get(prototype);
        if (name === undefined) throw cannotHold(field, `an unlisted class, ${value.constructor.name}`);
        encoded.$class = name;
        encodedInstances.set(value, encoded);
      }
      for (const [key, item] of Object.entries(value)) encoded[key] = encodeValue(item, key);
      return encoded;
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
      if (typeof value.$constant === 'string') return known(constants[value.$constant], value.$constant);
      if (value.$same !== undefined) return known(instancesById.get(value.$same), 'an object');

      const decoded = this.blankFor(value);
      if (value.$id !== undefined) instancesById.set(value.$id, decoded);
      for (const [key, item] of Object.entries(value)) {
        if (key !== '$class' && key !== '$id' && key !== '__proto__') decoded[key] = decodeValue(item);
      }
      return decoded;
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

function cannotHold(field: string, what: string | number): TypeError {
  return new TypeError(`A snapshot cannot hold the field "${field}": it is ${what}.`);
}

function known<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new TypeError(`The snapshot refers to ${name}, which does not exist.`);
  return value;
}
