import type { Mode } from '../../model/core/GameRules';
import type { NonEmpty } from '../../model/core/NonEmpty';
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
  /** The mode whose goals are on show: one that has its own, or the default for the general ones. */
  private mode: string;

  constructor(
    private readonly deps: Dependencies,
    private game: GameDefinition,
    readonly back: () => void,
  ) {
    this.mode = this.lastPlayedGroup();
  }

  /** The general goals, and then each mode's own. */
  private get groups(): NonEmpty<Pick<Mode, 'id' | 'name'>> {
    const { modes, goals } = this.game.rules;
    const own = modes.filter(({ id }) => goals.some(({ mode }) => mode === id));
    return [{ id: modes[0].id, name: 'General' }, ...own];
  }

  open(): void {
    this.deps.frame.backdrop.showWall(this.game.look);
    this.deps.frame.screen.show(() => this.compose());
  }

  private lastPlayedGroup(): string {
    const { groups } = this;
    const last = this.deps.records.settings.lastModes[this.game.rules.id];
    return (groups.find(({ id }) => id === last) ?? groups[0]).id;
  }

  private rewardsOf(goal: string): string[] {
    const characters = this.game.rules.modes.flatMap(({ cast }) => cast?.characters ?? []);
    return characters.filter(({ openedBy }) => openedBy === goal).map(({ name }) => `Opens ${name}.`);
  }

  private compose(): Scene {
    const { frame, records, library, hints } = this.deps;
    const { game, groups } = this;
    const goals = game.rules.goals.filter(({ mode = groups[0].id }) => mode === this.mode);
    const earned = records.progressOf(game.rules.id);
    return goalsScene({
      games: library.games.map(labelOf),
      game: labelOf(game),
      groups,
      group: this.mode,
      goals: goals.map(({ id, title, description, progress }) => ({
        title,
        description: [description, ...this.rewardsOf(id)].join(' '),
        metOn: earned.goals[id] ?? null,
        progress: progress === undefined ? null : { ...progress, count: bestCountOf(id, earned) },
      })),
      figures: this.figures(),
      hints: hints.forMenu('Select', 'Back'),
      actions: [['Main Menu', this.back]],
      onChooseGame: (id) => {
        this.game = gameById(library.games, id);
        this.mode = this.lastPlayedGroup();
        this.open();
      },
      onChooseGroup: (id) => {
        this.mode = id;
        frame.screen.refresh();
      },
    });
  }

  private figures(): Figure[] {
    const { rules } = this.game;
    const { goals, totals } = this.deps.records.progressOf(rules.id);
    const minutes = Math.round((totals.ticks ?? 0) / TICKS_PER_SECOND / 60);
    // A new world counts nothing yet, but it knows what this game counts.
    const { world } = Run.start(rules, { mode: this.mode, seed: 0, level: null, ranked: false });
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
