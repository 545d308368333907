import type { Billing, Character, GameRules, Mode } from './GameRules';
import type { RunOptions } from './RunOptions';
import type { Seat } from './seats';

/** A mode's row, from the table of the game with this title. */
export function findMode<Row extends Mode>(title: string, modes: readonly Row[], id: string): Row {
  const mode = modes.find((each) => each.id === id);
  if (mode !== undefined) return mode;
  const choices = modes.map((each) => each.id).join(', ');
  throw new RangeError(`${title} has no mode "${id}". Its modes are ${choices}.`);
}

/** One version of a mode's rules, from a game's rows, oldest first. Without a version, the newest. */
export function findVersion<Row extends Pick<Mode, 'id' | 'rulesVersion'>>(
  title: string,
  rows: readonly Row[],
  id: string,
  version?: number,
): Row {
  const row = rows.findLast((each) => each.id === id && each.rulesVersion === (version ?? each.rulesVersion));
  if (row === undefined) throw new RangeError(`${title} has no rules for "${id}", version ${version}.`);
  return row;
}

/** Throws, with the cause, unless the game has the mode and the mode has the options. */
export function modeOf({ title, modes }: GameRules, id: string, options: RunOptions): Mode {
  const { difficulty, seats, characters = [] } = options;
  const mode = findMode(title, modes, id);
  if (difficulty !== 'normal' && mode.hasDifficulties !== true)
    throw new Error(`${title}'s ${mode.name} has no difficulty "${difficulty}".`);
  if (seats > 1 && mode.hasTwoSeats !== true) throw new Error(`${title}'s ${mode.name} is for one player.`);
  const cast = mode.cast?.characters.map((character) => character.id) ?? [];
  const stranger = characters.find((character) => !cast.includes(character));
  if (stranger !== undefined) {
    const choices = cast.length === 0 ? '' : ` Its characters are ${cast.join(', ')}.`;
    throw new Error(`${title}'s ${mode.name} has no character "${stranger}".${choices}`);
  }
  return mode;
}

/** Who a seat plays as: the first of the cast, unless the options name another. */
export function characterOf({ name, cast }: Mode, { characters }: RunOptions, seat: Seat): Character {
  if (cast === undefined) throw new Error(`${name} has no characters.`);
  return cast.characters.find(({ id }) => id === characters?.[seat]) ?? cast.characters[0];
}

/** The version of a mode's rules that a new run takes. */
export function newestVersionOf(rules: GameRules, mode: string): number {
  return rules.modes.find(({ id }) => id === mode)?.rulesVersion ?? oldestVersionOf(rules);
}

/** The first version that the game can still play: 1, unless it has changed its rules in place. */
export function oldestVersionOf({ upgrades = [] }: GameRules): number {
  return upgrades.length + 1;
}

export function bigAdventureOf({ modes }: Billing): Mode | undefined {
  return modes.find(({ isBigAdventure }) => isBigAdventure);
}
