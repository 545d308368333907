import type { RunOptions } from '../../src/model/core/RunOptions';
import type { World } from '../../src/model/core/World';

/** One way to commit to playing: a gun, a ship, a route. Each must win some runs. */
export interface Variant {
  readonly name: string;
  /** Handed to the game's `createMind`. */
  readonly habit?: string;
  readonly characters?: RunOptions['characters'];
}

/** What `npm run balance` must know of a game's big adventure. A file in `sheets/` exports one as `sheet`. */
export interface BalanceSheet<W extends World = World> {
  readonly game: string;
  readonly mode: string;
  /** The names of its waves, sectors, nights or levels, in order. */
  readonly steps: readonly string[];
  /** Played by `skilled` on Normal. */
  readonly variants?: readonly Variant[];
  /** Things picked up on the way, such as perks. None may be in more than `mostShare` of the winning runs. */
  readonly tags?: { readonly label: string; readonly mostShare: number; of(world: W): readonly string[] };
  /** Figures of the game's own, by label, from a finished run. Their medians are printed. */
  extrasOf?(world: W): Readonly<Record<string, number>>;
  /** The step that a run is in, from 0. A fraction says how far through it. */
  stepOf(world: W): number;
  /** Whether something needs doing just now. */
  isBusy(world: W): boolean;
}
