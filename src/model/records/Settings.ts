import * as z from 'zod/mini';
import { DIFFICULTIES } from '../core/RunOptions';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

export const SLOWEST_PERCENT = 50;

/** How much of a stick's travel may count for nothing. */
export const DEAD_ZONE_PERCENT = { least: 5, most: 60 } as const;

const percentSchema = z.int().check(z.gte(0), z.lte(100));

const bindingSchema = z.object({
  /** `KeyboardEvent.code` values, or `Mouse0` and so on. Null is an empty slot. */
  keys: z.array(z.nullable(z.string().check(z.minLength(1), z.maxLength(40)))).check(z.maxLength(4)),
  /** Up to 63, a gamepad's buttons. The rest are the hat and the axes of a pad with no standard layout. */
  buttons: z.array(z.int().check(z.gte(0), z.lte(99))).check(z.maxLength(4)),
});

const setUpSchema = z.object({ difficulty: z.enum(DIFFICULTIES), characters: z.array(z.string()) });

/** What goes with the speakers, the screen and the gamepads, whoever is playing. */
export const machineSettingsSchema = z.object({
  musicVolume: percentSchema,
  effectsVolume: percentSchema,
  muted: z.boolean(),
  scanlines: z.boolean(),
  /** Null follows the operating system. */
  reducedMotion: z.nullable(z.boolean()),
  gamepads: z.boolean(),
  deadZonePercent: z.int().check(z.gte(DEAD_ZONE_PERCENT.least), z.lte(DEAD_ZONE_PERCENT.most)),
});

/** What goes with the person, and is kept in their profile. */
export const playerSettingsSchema = z.object({
  holdToFire: z.boolean(),
  /** The assists. A run played with either is ranked apart. */
  speedPercent: z.int().check(z.gte(SLOWEST_PERCENT), z.lte(100)),
  invincible: z.boolean(),
  /** Off, the rewind key does nothing. */
  rewind: z.boolean(),
  hasSeenRewindWarning: z.boolean(),
  /** By game, then by action. An action that is absent has its default. */
  bindings: z.record(gameIdSchema, z.record(z.string(), bindingSchema)),
  /** Where the Main Menu was left. */
  lastGame: z.nullable(gameIdSchema),
  lastModes: z.record(gameIdSchema, z.string()),
  /** Where each game's set-up screen was left. */
  lastSetUps: z.optional(z.record(gameIdSchema, setUpSchema)),
});

const storedSettingsSchema = z.extend(machineSettingsSchema, {
  /** The id of the profile that played last. */
  profile: z.nullable(z.string()),
  /** The person's part of a version 1 file. It stays here until a profile has stored it. */
  unclaimed: z.optional(playerSettingsSchema),
});

export type Binding = z.infer<typeof bindingSchema>;
export type SetUp = z.infer<typeof setUpSchema>;
export type MachineSettings = z.infer<typeof machineSettingsSchema>;
export type PlayerSettings = z.infer<typeof playerSettingsSchema>;
export type StoredSettings = z.infer<typeof storedSettingsSchema>;

/** All that is in effect: the machine's, and the playing profile's. */
export type Settings = MachineSettings & PlayerSettings;

export const SETTINGS_FORMAT: RecordFormat<StoredSettings> = {
  migrations: [settingsFromV1],
  schema: storedSettingsSchema,
};

export const DEFAULT_MACHINE_SETTINGS: MachineSettings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  scanlines: false,
  reducedMotion: null,
  gamepads: true,
  deadZonePercent: 25,
};

export const DEFAULT_PLAYER_SETTINGS: PlayerSettings = {
  holdToFire: true,
  speedPercent: 100,
  invincible: false,
  rewind: true,
  hasSeenRewindWarning: false,
  bindings: {},
  lastGame: null,
  lastModes: {},
};

/** Sorts a change by where it is stored. A part that it does not touch is null. */
export function splitSettings(change: Partial<Settings>): {
  machine: Partial<MachineSettings> | null;
  player: Partial<PlayerSettings> | null;
} {
  const partIn = ({ shape }: { shape: object }): object | null => {
    const fields = Object.entries(change).filter(([name]) => name in shape);
    return fields.length === 0 ? null : Object.fromEntries(fields);
  };
  return { machine: partIn(machineSettingsSchema), player: partIn(playerSettingsSchema) };
}

/** Version 1 had both parts side by side. The schema takes from each place the fields that belong there. */
function settingsFromV1(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  const unclaimed = { ...data, rewind: true, hasSeenRewindWarning: false };
  return { ...data, gamepads: true, deadZonePercent: 25, profile: null, unclaimed };
}
