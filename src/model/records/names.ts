import * as z from 'zod/mini';

/** What a player is called who has not said. */
export const DEFAULT_NAME = 'Player';

const MAX_NAME_LENGTH = 16;

/** Room for the longest emoji. Only a pasted tower of accents is longer. */
const MAX_CHARACTER_UNITS = 32;

export const nameSchema = z
  .string()
  .check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH * MAX_CHARACTER_UNITS));

/** Characters as people count them: a flag or a family emoji is one. */
function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Keeps a name as typed, less control characters and whatever goes past the limit. */
export function limitName(typed: string): string {
  return charactersOf(typed.replace(/\p{Cc}/gu, ''))
    .filter((character) => character.length <= MAX_CHARACTER_UNITS)
    .slice(0, MAX_NAME_LENGTH)
    .join('');
}

/** A typed name as it is stored. It may be empty. */
export function finishName(typed: string): string {
  return limitName(typed.trim()).trim();
}

/** Capitals make no difference, and nor does how an accent was typed. */
export function isSameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
