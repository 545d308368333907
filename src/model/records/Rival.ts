import * as z from 'zod/mini';
import type { Replay } from './Replay';

export const rivalSchema = z.object({
  name: z.string().check(z.maxLength(512)),
  score: z.number(),
  /** Packed, a chapter's at a time. */
  inputs: z.array(z.string()),
});

/** All that a race keeps of the replay that it is against. The two share a set-up, so the inputs give the rest. */
export type Rival = z.infer<typeof rivalSchema>;

export function rivalOf({ name, result, chapters }: Replay): Rival {
  return { name, score: result.score, inputs: chapters.map(({ inputs }) => inputs) };
}
