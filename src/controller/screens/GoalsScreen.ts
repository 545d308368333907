import { Run } from '../../model/core/Run';
import { TICKS_PER_SECOND } from '../../model/core/time';
import type { Figure } from '../../model/core/World';
import { bestCountOf } from '../../model/records/earnings';
import type { GameFrame } from '../../view/GameFrame';
import { goalsScene } from '../../view/screens/goalsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { GameLibrary } from '../services/GameLibrary';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';

interface Dependencies {
  readonly frame: GameFrame;
  readonly hints: Hints;
  readonly records: Records;
  readonly library: GameLibrary;
}

/** Each game's goals, and its figures over every run that has been finished. */
export class GoalsScreen implements Screen {
  readonly name = 'goals';

  constructor(
    private readonly deps: Dependencies,
    private game: GameDefinition,
    readonly back: () => void,
  ) {}

  open(): void {
    this.deps.frame.backdrop.showWall(this.game.look);
    this.deps.frame.screen.show(() => this.compose());
  }

  private compose(): Scene {
    const { records, library, hints } = this.deps;
    const { game } = this;
    const earned = records.progressOf(game.rules.id);
    return goalsScene({
      games: library.games.map(labelOf),
      game: labelOf(game),
      goals: game.rules.goals.map(({ id, title, description, progress }) => ({
        title,
        description,
        metOn: earned.goals[id] ?? null,
        progress: progress === undefined ? null : { ...progress, count: bestCountOf(id, earned) },
      })),
      figures: this.figures(),
      hints: hints.forMenu('Select', 'Back'),
      actions: [['Main Menu', this.back]],
      onChooseGame: (id) => {
        this.game = gameById(library.games, id);
        this.open();
      },
    });
  }

  private figures(): Figure[] {
    const { rules } = this.game;
    const { goals, totals } = this.deps.records.progressOf(rules.id);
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
