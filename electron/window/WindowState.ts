import * as z from 'zod/mini';
import type { RecordFormat } from '../../src/model/records/RecordFormat';

const windowStateSchema = z.object({
  /** The content's size when the window is neither maximised nor full screen. */
  width: z.int().check(z.positive()),
  height: z.int().check(z.positive()),
  /** The frame's top left corner. Null is the middle of the main display. */
  position: z.nullable(z.object({ x: z.int(), y: z.int() })),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
  /** Where the last Open or Save dialog ended. The page is never given this record. */
  dialogFolder: z.optional(z.string()),
});

export type WindowState = z.infer<typeof windowStateSchema>;

export const WINDOW_FORMAT: RecordFormat<WindowState> = { migrations: [], schema: windowStateSchema };

export const FIRST_WINDOW: WindowState = {
  width: 1280,
  height: 720,
  position: null,
  maximized: false,
  fullScreen: false,
};
