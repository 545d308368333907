const MAX_NAME_LENGTH = 16;

/** Room for the longest emoji. Only a pasted tower of accents is longer. */
const MAX_CHARACTER_UNITS = 32;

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
