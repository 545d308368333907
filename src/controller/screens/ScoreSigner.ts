import { finishName, limitName } from '../../model/records/names';
import type { Placing } from '../../model/records/ScoreBook';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { Records } from '../services/Records';

interface Dependencies {
  readonly audio: AudioPlayer;
  readonly records: Records;
}

/** Takes the name for a score that has earned a place. */
export class ScoreSigner {
  /** What stands in the name field; null while there is none. */
  typedName: string | null = null;
  /** What an empty field stands for: the name from before the typing began. */
  private nameBefore = '';

  constructor(
    private readonly deps: Dependencies,
    private readonly placing: Placing | null,
  ) {}

  begin(): void {
    this.typedName = this.nameBefore = this.deps.records.book.lastName;
  }

  /** Each letter is stored as it is typed, so that closing the window loses nothing. */
  edit(typed: string): void {
    const { placing } = this;
    const name = (this.typedName = limitName(typed));
    if (placing !== null)
      this.deps.records.changeScores((book) => book.rename(placing, finishName(name) || this.nameBefore));
    this.deps.audio.play({ effect: SHELL_SOUNDS.type });
  }

  confirm(): void {
    this.typedName = null;
    this.deps.audio.play({ effect: SHELL_SOUNDS.confirm });
  }
}
