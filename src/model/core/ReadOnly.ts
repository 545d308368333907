/**
 * Marks a class that never changes once built, such as a level. A view may call its methods, so each of them
 * must be a question that changes no later answer.
 */
export interface Immutable {
  readonly immutable: true;
}

/** A typed array with nothing that writes. `Readonly<Int8Array>` would keep `fill`, `set` and `sort`. */
interface ReadOnlyTypedArray<Item> extends ArrayLike<Item>, Iterable<Item> {}

type AnyFunction = (...parameters: never[]) => unknown;

/**
 * A model as a view sees it: every field and getter, all the way down, and no way to change one.
 * The only methods left are those that read a collection, and those of an `Immutable`.
 */
export type ReadOnly<Model> = Model extends readonly (infer Item)[]
  ? readonly ReadOnly<Item>[]
  : Model extends ArrayBufferView & ArrayLike<infer Item>
    ? ReadOnlyTypedArray<Item>
    : Model extends ReadonlyMap<infer Key, infer Value>
      ? ReadonlyMap<ReadOnly<Key>, ReadOnly<Value>>
      : Model extends ReadonlySet<infer Item>
        ? ReadonlySet<ReadOnly<Item>>
        : Model extends Immutable
          ? WithQuestions<Model>
          : Model extends object
            ? WithoutMethods<Model>
            : Model;

type WithoutMethods<Model> = {
  readonly [Key in keyof Model as Model[Key] extends AnyFunction ? never : Key]: ReadOnly<Model[Key]>;
};

/** What a method answers is read-only in its turn. */
type WithQuestions<Model> = {
  readonly [Key in keyof Model]: Model[Key] extends (...parameters: infer Parameters) => infer Answer
    ? (...parameters: Parameters) => ReadOnly<Answer>
    : ReadOnly<Model[Key]>;
};
