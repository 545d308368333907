export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a player may choose about a run, beyond its mode and level. */
export interface RunOptions {
  readonly difficulty: Difficulty;
  /** How many people play. */
  readonly seats: 1 | 2;
  /** In a mode with a cast: who each seat plays as, by id. Read it with `characterOf`. */
  readonly characters?: readonly string[];
  /** The seed was asked for rather than drawn, so playing again keeps it. */
  readonly isSeedChosen: boolean;
}

export const DEFAULT_OPTIONS: RunOptions = { difficulty: 'normal', seats: 1, isSeedChosen: false };
