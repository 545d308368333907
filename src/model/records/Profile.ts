import * as z from 'zod/mini';
import { DEFAULT_NAME, isSameName, nameSchema } from './names';
import type { RecordFormat } from './RecordFormat';
import { DEFAULT_PLAYER_SETTINGS, playerSettingsSchema } from './Settings';

/** Few enough to list, and to read at every launch. */
export const MAX_PROFILES = 16;

const profileSchema = z.object({
  name: nameSchema,
  /** What the next score is signed with: the profile's name, until another is typed. */
  lastName: nameSchema,
  /** It orders the list, and lets a restore know a profile that has been renamed since its backup. */
  createdAt: z.iso.datetime(),
  settings: playerSettingsSchema,
});

/** A person who plays on this machine. Their progress and saves are files of their own. */
export type Profile = z.infer<typeof profileSchema>;

export interface ProfileEntry {
  readonly id: string;
  readonly name: string;
}

export const PROFILE_FORMAT: RecordFormat<Profile> = { migrations: [], schema: profileSchema };

export function newProfile(createdAt: string, name = DEFAULT_NAME): Profile {
  return { name, lastName: name, createdAt, settings: DEFAULT_PLAYER_SETTINGS };
}

/** Why a profile cannot have this name beside the others, or null if it can. */
export function nameProblem(name: string, others: readonly ProfileEntry[]): string | null {
  if (name === '') return 'A profile needs a name.';
  const namesake = others.find((other) => isSameName(other.name, name));
  return namesake === undefined ? null : `There is already a profile called ${namesake.name}.`;
}
