// A run on its way from screen to screen.
import type { PlayedRun } from '../../model/records/earnings';
import type { Replay } from '../../model/records/Replay';
import type { Rival } from '../../model/records/Rival';
import type { Placing } from '../../model/records/ScoreBook';
import type { Ghost } from '../../model/replay/Ghost';
import type { Recorder } from '../../model/replay/Recorder';
import type { ReplayPlayer } from '../../model/replay/ReplayPlayer';
import type { GameDefinition, RunChoice } from '../GameDefinition';

/** Chosen, and not yet started. */
export interface NewRun {
  readonly game: GameDefinition;
  readonly choice: RunChoice;
}

export interface OpenedRun {
  readonly game: GameDefinition;
  readonly recorder: Recorder;
  /** A run that is joined in its middle waits for the player. */
  readonly startsPaused: boolean;
  /** In a race: its recorder's rival, running beside it. */
  readonly ghost?: Ghost;
}

export interface FinishedRun {
  readonly game: GameDefinition;
  readonly played: PlayedRun;
  readonly replay: Replay;
  /** Null if it earned no place. */
  readonly placing: Placing | null;
  readonly rival?: Rival;
}

export interface OpenedReplay {
  readonly game: GameDefinition;
  readonly player: ReplayPlayer;
}
