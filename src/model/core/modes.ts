import type { GameRules, Mode } from './GameRules';
import type { RunOptions } from './RunOptions';

/** Throws, with the cause, unless the game has the mode and the mode has the options. */
export function modeOf({ title, modes }: GameRules, id: string, { difficulty, seats }: RunOptions): Mode {
  const mode = modes.find((each) => each.id === id);
  if (mode === undefined) throw new Error(`${title} has no mode "${id}".`);
  if (difficulty !== 'normal' && mode.hasDifficulties !== true)
    throw new Error(`${title}'s ${mode.name} has no difficulty "${difficulty}".`);
  if (seats > 1 && mode.hasTwoSeats !== true) throw new Error(`${title}'s ${mode.name} is for one player.`);
  return mode;
}

/** The version of a mode's rules that a new run takes. */
export function newestVersionOf(rules: GameRules, mode: string): number {
  return rules.modes.find(({ id }) => id === mode)?.rulesVersion ?? oldestVersionOf(rules);
}

/** The first version that the game can still play: 1, unless it has changed its rules in place. */
export function oldestVersionOf({ upgrades = [] }: GameRules): number {
  return upgrades.length + 1;
}
