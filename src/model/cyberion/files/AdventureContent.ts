import * as z from 'zod/mini';

const tableSchema = z.object({
  /** For messages: `scene.csv`, or `story.xlsx, sheet Scene`. */
  source: z.string(),
  /** Each column that was found, with its number in the file. */
  columns: z.record(z.string(), z.int()),
  /** The headings of the other columns. */
  strays: z.array(z.string()),
  /** Blank cells are left out. */
  rows: z.array(z.object({ row: z.int(), cells: z.record(z.string(), z.string()) })),
});

/** An adventure as a save holds it: its cells and its own pictures, so that it needs no file. */
export const adventureContentSchema = z.object({
  tables: z.object({
    Scene: tableSchema,
    Object: tableSchema,
    Creature: tableSchema,
    Line: z.exactOptional(tableSchema),
    Setting: z.exactOptional(tableSchema),
  }),
  pictures: z.record(z.string(), z.string().check(z.startsWith('data:image/png;base64,'))),
  /** For an author's trial: the scene to start in, in place of the first. */
  start: z.exactOptional(z.int()),
});

export type AdventureContent = z.infer<typeof adventureContentSchema>;
export type Tables = AdventureContent['tables'];
export type Table = z.infer<typeof tableSchema>;
