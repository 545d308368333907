import * as z from 'zod/mini';

export const gameIdSchema = z.string().check(z.regex(/^[a-z]{1,32}$/));

/** One kind of stored file: its shape today, and how to get there from each released shape. */
export interface RecordFormat<Data> {
  /** Oldest first: the first step turns version 1 into version 2. Today's version is `migrations.length + 1`. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  readonly schema: z.ZodMiniType<Data>;
}
