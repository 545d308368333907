import type { LevelData, WorldSetup } from './GameRules';
import type { RunOptions } from './RunOptions';
import type { Mind } from './standIns/Mind';

export interface Medals {
  readonly bronze: number;
  readonly silver: number;
  readonly gold: number;
}

/**
 * Up to a minute of a game, from a prepared start, with one objective. One with a `target` is a race to reach it,
 * and any other is a tally. Stored results are only inputs, so once released an event must play the same for ever.
 */
export interface PentathlonEvent<W, Input> {
  /** Stored. Lower case, with hyphens. */
  readonly id: string;
  /** Up to 16 characters. */
  readonly name: string;
  /** What to do, in under 70 characters. */
  readonly objective: string;
  /** From 20 to 60. It also ends when its world does. */
  readonly seconds: number;

  /** The rules that it is played under. The version is named, since the mode may get a newer one. */
  readonly mode: string;
  readonly rulesVersion: number;
  readonly options?: Partial<Pick<RunOptions, 'difficulty' | 'characters'>>;
  /** In a game with levels. It is the event's own, since a shipped level may be edited. */
  levelFor?(seed: number): LevelData;
  /** The prepared start, if that is more than a new world of the mode. */
  createWorld?(setup: WorldSetup): W;

  /** What is counted, as the bar over the field shows it: "Zombies". */
  readonly label: string;
  /** A whole number that starts at 0. It is asked on every tick. */
  countOf(world: W): number;
  readonly target?: number;
  /** For a race whose count moves in few steps: how much of it is done, from 0 to 1. */
  progressOf?(world: W): number;
  /** Ends it early, as on being seen. */
  hasFailed?(world: W): boolean;
  /** The game's actions that would fail it, which no list of keys then offers. */
  readonly forbids?: readonly string[];
  /** Seconds in a race, and counts in a tally. */
  readonly medals: Medals;

  /** How the stand-in players go after the objective, if the mode's own way of playing does not. */
  createMind?(setup: WorldSetup): Mind<W, Input>;
}
