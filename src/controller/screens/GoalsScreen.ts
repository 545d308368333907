import { Run } from '../../model/core/Run';
import { TICKS_PER_SECOND } from '../../model/core/time';
import type { Figure } from '../../model/core/World';
import { goalsScene } from '../../view/screens/goalsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf, gameById, type GameDefinition } from '../GameDefinition';
import type { Shell } from '../Shell';
import type { Screen } from './Screen';

/** Each game's goals, and its figures over every run that has been finished. */
export class GoalsScreen implements Screen {
  readonly name = 'goals';

  constructor(
    private readonly shell: Shell,
    private game: GameDefinition,
    readonly back: () => void,
  ) {}

  open(): void {
    this.shell.frame.backdrop.showWall(this.game.look);
    this.shell.frame.screen.show(() => this.compose());
  }

  private compose(): Scene {
    const { shell, game } = this;
    const { goals } = shell.records.progressOf(game.rules.id);
    return goalsScene({
      games: shell.library.games.map(cabinetOf),
      game: cabinetOf(game),
      goals: game.rules.goals.map(({ id, title, description }) => ({
        title,
        description,
        metOn: goals[id] ?? null,
      })),
      figures: this.figures(),
      hints: shell.hints.forMenu('Select', 'Back'),
      actions: [['Main Menu', this.back]],
      onChooseGame: (id) => {
        this.game = gameById(shell.library.games, id);
        this.open();
      },
    });
  }

  private figures(): Figure[] {
    const { rules } = this.game;
    const { goals, totals } = this.shell.records.progressOf(rules.id);
    const minutes = Math.round((totals.ticks ?? 0) / TICKS_PER_SECOND / 60);
    // A new world counts nothing yet, but it knows what this game counts.
    const { world } = Run.start(rules, { mode: rules.modes[0].id, seed: 0, level: null, ranked: false });
    const counted = Object.keys(rules.countsOf(world));

    return [
      {
        label: 'Goals met',
        value: `${rules.goals.filter(({ id }) => id in goals).length}/${rules.goals.length}`,
      },
      { label: 'Runs finished', value: String(totals.runs ?? 0) },
      { label: 'Time played', value: `${Math.floor(minutes / 60)}h ${minutes % 60}m` },
      ...counted.map((label) => ({ label, value: String(Math.round(totals[label] ?? 0)) })),
    ];
  }
}
