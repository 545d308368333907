// The few words in which a game says what its controls can give.
import * as z from 'zod/mini';
import type { BaseInput } from './World';

export type InputSchema<Input = BaseInput> = z.ZodMiniType<Input>;

type Fields<Value> = { readonly [Name in keyof Value]-?: InputSchema<Value[Name]> };

export const FLAG: InputSchema<boolean> = z.boolean();
export const WHOLE_NUMBER: InputSchema<number> = z.int();
/** A pair of keys or a stick, from one end to the other. */
export const AXIS: InputSchema<number> = z.number().check(z.gte(-1), z.lte(1));

export function oneOf<const Name extends string>(names: readonly Name[]): InputSchema<Name> {
  return z.literal(names);
}

export function orNull<Value>(schema: InputSchema<Value>): InputSchema<Value | null> {
  return z.nullable(schema);
}

export function orAbsent<Value>(schema: InputSchema<Value>): InputSchema<Value | undefined> {
  return z.optional(schema);
}

/** These fields and no others. */
export function exactly<Value>(fields: Fields<Value>): InputSchema<Value> {
  // Zod cannot work out the type of a shape that is itself generic.
  return z.strictObject(fields) as unknown as InputSchema<Value>;
}

/** A game's own intents, with those that every game understands. */
export function inputOf<Input extends BaseInput>(
  intents: Fields<Omit<Input, keyof BaseInput>>,
): InputSchema<Input> {
  const second = orAbsent(exactly(intents));
  return exactly({ ...intents, endRun: orAbsent(FLAG), invincible: orAbsent(FLAG), second } as Fields<Input>);
}
