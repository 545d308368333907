import type { Pair } from '../seats';

/** What a game says so that two people can take turns at it, each in a world for one. */
export interface TurnRules<W, Input> {
  /** The ids of the modes that two play by turns. */
  readonly modes: readonly string[];
  /** How an autopilot says that it is ready for its turn. */
  readonly readyInput: Input;
  /** True when a player says so. */
  isReady(input: Input): boolean;
  /** Asked after each tick: true where the other should take over. Without it, a turn is a whole game. */
  isTurnOver?(world: W): boolean;
  /** Above 0 when `a` has done better than `b`, and 0 for a draw. */
  compare(a: W, b: W): number;
  /** A short sentence to go under the winner's name, such as "Ahead by 300 points." */
  marginOf(winner: W, loser: W): string;
  /** A few words to go with a seat's score. */
  noteOf(world: W): string;
  /** For a game that has a `reachedIn`: how far the two got between them. */
  reachedIn?(worlds: Pair<W>): string;
}
