/** Marks a class that never changes once built, such as a level. A view may call its methods. */
export interface Immutable {
  readonly immutable: true;
}

type AnyFunction = (...parameters: never[]) => unknown;

/** A model as a view sees it: every field and getter, all the way down, and no way to change one. */
export type ReadOnly<Model> = Model extends Immutable
  ? Model
  : Model extends readonly (infer Item)[]
    ? readonly ReadOnly<Item>[]
    : Model extends object
      ? {
          readonly [Key in keyof Model as Model[Key] extends AnyFunction ? never : Key]: ReadOnly<Model[Key]>;
        }
      : Model;
