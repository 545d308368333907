import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Song } from './Song';
import type { SoundEffect } from './SoundEffect';

/** An effect, and how to play it this once. */
export interface Cue {
  readonly effect: SoundEffect;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** Multiplies every frequency. */
  readonly pitch?: number;
}

/** What is heard for as long as a state lasts. */
export interface Ambience {
  readonly music: Song | null;
  /** Effects that repeat, such as a beam or an engine. */
  readonly loops: readonly Cue[];
}

/** How a game sounds. The ambience is read from the world, so a pause or a load cannot leave a sound behind. */
export interface Soundtrack<W, Event> {
  /** The world is the one that the event came from. */
  cuesFor(event: Event, world: ReadOnly<W>): readonly Cue[];
  ambienceOf(world: ReadOnly<W>): Ambience;
}

export const SILENCE: Ambience = { music: null, loops: [] };
