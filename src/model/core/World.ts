import type { Json } from './Json';
import type { Pair } from './seats';

export type Outcome = 'playing' | 'won' | 'lost';

/** Intents that every game understands. */
export interface BaseInput {
  /** Ends the run on this tick, as lost, keeping the score. */
  readonly endRun?: boolean;
  /** The player comes to no harm on this tick. */
  readonly invincible?: boolean;
  /** In a run for two, the second seat's intents; the rest are the first's. Read them with `inputOfSeat`. */
  readonly second?: object;
}

/** Something that happened in a tick. Events serve sound and particles; no rule depends on them. */
export interface WorldEvent {
  readonly type: string;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface SeatResult {
  readonly score: number;
  /** A few words more, such as "3 rounds won". */
  readonly note: string;
  /** Only where the two play against each other, and it was no draw. */
  readonly isWinner: boolean;
}

/** What Game Over says about a run. */
export interface RunSummary {
  /** Why it ended, in a short sentence. */
  readonly reason: string;
  /** Four at most. */
  readonly figures: readonly Figure[];
  /** What each part of a build did, up to about 40 rows. Game Over shows it in turn with the top ten. */
  readonly breakdown?: { readonly title: string; readonly rows: readonly Figure[] };
  /** In a run for two, how each did. Game Over shows them side by side. */
  readonly seats?: Pair<SeatResult>;
  /** The two played against each other to the end, and neither won. */
  readonly isDraw?: boolean;
}

/** One run of one game. Everything that changes it goes through `step`. */
export interface World<Input extends BaseInput = BaseInput, Event extends WorldEvent = WorldEvent> {
  /** Advances 1/60 s. Once the outcome is settled it changes nothing and returns no events. */
  step(input: Input): readonly Event[];
  /** As shown on screen. For two, their total. */
  readonly score: number;
  /** The stage or level reached, from 1. */
  readonly level: number;
  /** The time on the game's own clock, if that stands still for a shop or the like. A save is listed with it. */
  readonly clockTicks?: number;
  readonly outcome: Outcome;
  readonly summary: RunSummary;
  /** Plain JSON without the unchanging level. A world restored from it continues identically. */
  snapshot(): Json;
}
