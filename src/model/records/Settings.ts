import { z } from 'zod';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

export const SLOWEST_PERCENT = 50;

const percentSchema = z.int().min(0).max(100);

const bindingSchema = z.object({
  /** `KeyboardEvent.code` values, or `Mouse0` and so on. Null is an empty slot. */
  keys: z.array(z.string().min(1).max(40).nullable()).max(4),
  /** Indexes in the standard gamepad layout. */
  buttons: z.array(z.int().min(0).max(63)).max(4),
});

const settingsSchema = z.object({
  musicVolume: percentSchema,
  effectsVolume: percentSchema,
  muted: z.boolean(),
  scanlines: z.boolean(),
  /** Null follows the operating system. */
  reducedMotion: z.boolean().nullable(),
  holdToFire: z.boolean(),
  /** The assists. A run played with either is ranked apart. */
  speedPercent: z.int().min(SLOWEST_PERCENT).max(100),
  invincible: z.boolean(),
  /** By game, then by action. An action that is absent has its default. */
  bindings: z.record(gameIdSchema, z.record(z.string(), bindingSchema)),
  /** Where the Main Menu was left. */
  lastGame: gameIdSchema.nullable(),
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
