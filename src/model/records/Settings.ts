import * as z from 'zod/mini';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

export const SLOWEST_PERCENT = 50;

const percentSchema = z.int().check(z.gte(0), z.lte(100));

const bindingSchema = z.object({
  /** `KeyboardEvent.code` values, or `Mouse0` and so on. Null is an empty slot. */
  keys: z.array(z.nullable(z.string().check(z.minLength(1), z.maxLength(40)))).check(z.maxLength(4)),
  /** Indexes in the standard gamepad layout. */
  buttons: z.array(z.int().check(z.gte(0), z.lte(63))).check(z.maxLength(4)),
});

const settingsSchema = z.object({
  musicVolume: percentSchema,
  effectsVolume: percentSchema,
  muted: z.boolean(),
  scanlines: z.boolean(),
  /** Null follows the operating system. */
  reducedMotion: z.nullable(z.boolean()),
  holdToFire: z.boolean(),
  /** The assists. A run played with either is ranked apart. */
  speedPercent: z.int().check(z.gte(SLOWEST_PERCENT), z.lte(100)),
  invincible: z.boolean(),
  /** By game, then by action. An action that is absent has its default. */
  bindings: z.record(gameIdSchema, z.record(z.string(), bindingSchema)),
  /** Where the Main Menu was left. */
  lastGame: z.nullable(gameIdSchema),
  lastModes: z.record(gameIdSchema, z.string()),
});

export type Binding = z.infer<typeof bindingSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export const SETTINGS_FORMAT: RecordFormat<Settings> = { migrations: [], schema: settingsSchema };

export const DEFAULT_SETTINGS: Settings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  scanlines: false,
  reducedMotion: null,
  holdToFire: true,
  speedPercent: 100,
  invincible: false,
  bindings: {},
  lastGame: null,
  lastModes: {},
};
