import { limitName } from '../../model/records/names';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { nameEntryScene } from '../../view/screens/nameEntryScene';
import { cabinetOf, type GameDefinition } from '../GameDefinition';
import type { Shell } from '../Shell';
import type { Screen } from './Screen';

interface Exits {
  start(): void;
  back(): void;
}

/** For a game that asks the player's name before it starts. */
export class NameEntryScreen implements Screen {
  readonly name = 'name-entry';
  private typedName: string;

  constructor(
    private readonly shell: Shell,
    private readonly game: GameDefinition,
    private readonly exits: Exits,
  ) {
    this.typedName = shell.records.book.lastName;
  }

  open(): void {
    const { frame, hints } = this.shell;
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() =>
      nameEntryScene({
        game: cabinetOf(this.game),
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
    this.exits.back();
  }

  private edit(typed: string): void {
    this.typedName = limitName(typed);
    this.shell.audio.play({ effect: SHELL_SOUNDS.type });
    this.shell.frame.screen.refresh();
  }

  private confirm(): void {
    this.shell.records.changeScores((book) => book.useName(this.typedName));
    this.exits.start();
  }
}
