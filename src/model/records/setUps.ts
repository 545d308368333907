// What a player may choose before a run, and what they chose last.
import type { Character, Mode } from '../core/GameRules';
import type { RunOptions } from '../core/RunOptions';
import { SEATS } from '../core/seats';
import type { Progress } from './Progress';
import type { SetUp } from './Settings';

export function needsSetUp({ hasDifficulties, cast }: Mode): boolean {
  return hasDifficulties === true || cast !== undefined;
}

export function isOpen({ openedBy }: Character, { goals }: Progress): boolean {
  return openedBy === undefined || openedBy in goals;
}

/** The first of a run's characters that the player has not earned. A flag or a friend's replay can name one. */
export function lockedCharacterIn(
  { cast }: Mode,
  { characters = [] }: RunOptions,
  progress: Progress,
): Character | undefined {
  return cast?.characters.find((each) => characters.includes(each.id) && !isOpen(each, progress));
}

/** The last choices, as far as the mode has them and the player has earned them. There is a character for each seat. */
export function setUpFor(
  { hasDifficulties, cast }: Mode,
  last: SetUp | undefined,
  progress: Progress,
): SetUp {
  const difficulty = (hasDifficulties === true ? last?.difficulty : undefined) ?? 'normal';
  if (cast === undefined) return { difficulty, characters: [] };
  const open = cast.characters.filter((character) => isOpen(character, progress));
  const characters = SEATS.map(
    (seat) => open.find(({ id }) => id === last?.characters[seat]) ?? cast.characters[0],
  );
  return { difficulty, characters: characters.map(({ id }) => id) };
}
