import { limitName } from '../../model/records/names';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { nameEntryScene } from '../../view/screens/nameEntryScene';
import { labelOf } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { NewRun, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly records: Records;
  readonly starter: RunStarter;
}

interface Exits {
  readonly play: (run: OpenedRun) => void;
  readonly back: (to: GameAndMode) => void;
}

/** For a game that asks the player's name before it starts. */
export class NameEntryScreen implements Screen {
  readonly name = 'name-entry';
  private typedName: string;

  constructor(
    private readonly deps: Dependencies,
    private readonly run: NewRun,
    private readonly exits: Exits,
  ) {
    this.typedName = deps.records.book.lastName;
  }

  open(): void {
    const { frame, hints } = this.deps;
    frame.backdrop.showWall(this.run.game.look);
    frame.screen.show(() =>
      nameEntryScene({
        game: labelOf(this.run.game),
        entry: {
          value: this.typedName,
          onEdit: (typed) => this.edit(typed),
          onConfirm: () => this.confirm(),
        },
        hints: hints.forNameEntry(),
        actions: [
          ['Start', () => this.confirm()],
          ['Back', () => this.back()],
        ],
      }),
    );
  }

  back(): void {
    this.exits.back({ game: this.run.game, mode: this.run.choice.mode });
  }

  private edit(typed: string): void {
    this.typedName = limitName(typed);
    this.deps.audio.play({ effect: SHELL_SOUNDS.type });
    this.deps.frame.screen.refresh();
  }

  private confirm(): void {
    this.deps.records.changeScores((book) => book.useName(this.typedName));
    this.deps.starter.start(this.run, this.exits.play);
  }
}
