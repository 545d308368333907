import type { SavedRun } from '../../model/records/SavedRun';
import type { GameFrame } from '../../view/GameFrame';
import { SAVES_ON_A_PAGE, savesScene } from '../../view/screens/savesScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import { describeSave } from '../run/describe';
import type { OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Dialogs } from '../services/Dialogs';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';

interface Dependencies {
  readonly frame: GameFrame;
  readonly hints: Hints;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly records: Pick<Records, 'savesOf'>;
  readonly starter: Pick<RunStarter, 'resume' | 'endSavedRun'>;
}

interface Exits {
  readonly resume: (run: OpenedRun) => void;
  readonly mainMenu: () => void;
}

/** Every saved run of one game: one for each mode and level that the player has left unfinished. */
export class SavesScreen implements Screen {
  readonly name = 'saves';
  /** Counts turns of the pager, and wraps around the pages that there are. */
  private turns = 0;

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    private readonly exits: Exits,
  ) {}

  open(): void {
    this.deps.frame.backdrop.showWall(this.game.look);
    this.deps.frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.mainMenu();
  }

  private compose(): Scene {
    const { frame, records, hints, starter } = this.deps;
    const { game } = this;
    const saves = records.savesOf(game.rules.id);
    const pages = Math.max(1, Math.ceil(saves.length / SAVES_ON_A_PAGE));
    const page = this.turns % pages;
    return savesScene({
      game: labelOf(game),
      rows: saves.slice(page * SAVES_ON_A_PAGE, (page + 1) * SAVES_ON_A_PAGE).map((save) => ({
        description: describeSave(game, save),
        onContinue: () => void starter.resume(game, save, this.exits.resume),
        onEnd: () => this.askToEnd(save),
      })),
      page,
      pages,
      hints: hints.forMenu('Select', 'Back'),
      actions: [['Main Menu', () => this.back()]],
      onTurnPage: (step) => {
        this.turns = page + step + pages;
        frame.screen.refresh();
      },
    });
  }

  private askToEnd(save: SavedRun): void {
    const { frame, dialogs, starter } = this.deps;
    const { game } = this;
    dialogs.ask({
      title: 'End this run?',
      text: `It ends your saved game (${describeSave(game, save)}), and records that score.`,
      accent: game.look.accent,
      actions: [
        ['Cancel', () => {}],
        ['End Run', () => void starter.endSavedRun(game, save).then(() => frame.screen.refresh())],
      ],
    });
  }
}
