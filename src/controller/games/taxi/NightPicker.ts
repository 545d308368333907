import { atDifficulty, tableFor } from '../../../model/records/earnings';
import { rentOf } from '../../../model/taxi/career/Night';
import { NIGHTS, planOf } from '../../../model/taxi/career/nights';
import { FURTHEST_NIGHT, practiceOf, starsKeyOf } from '../../../model/taxi/career/practice';
import { dollars } from '../../../view/taxi/career/display/words';
import { nightCard } from '../../../view/taxi/career/screens/nightCard';
import { titleScene } from '../../../view/taxi/titleScene';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import type { Difficulty } from '../../../model/core/RunOptions';
import type { GameDefinition, LobbyExits } from '../../GameDefinition';
import { scoreRowOf } from '../../screens/scoreRowOf';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

/** Any night that a career has reached, to drive by itself for that night's own table. */
export class NightPicker implements Screen {
  readonly name = 'taxi-nights';
  private night = 1;

  constructor(
    private readonly context: ScreenContext,
    private readonly game: GameDefinition,
    private readonly exits: LobbyExits,
    readonly back: () => void,
    private readonly difficulty: Difficulty,
  ) {}

  private get bests(): Readonly<Record<string, number>> {
    return this.context.records.progressOf(this.game.rules.id).bests;
  }

  open(): void {
    const { frame } = this.context;
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  private isOpen(night: number): boolean {
    return night <= (this.bests[FURTHEST_NIGHT] ?? 1);
  }

  private compose(): Scene {
    const { context, game, night, difficulty } = this;
    const plan = planOf(night);
    const { name, briefing } = plan;
    const level = practiceOf(night);
    const scores = context.records.book.entriesOf(
      atDifficulty(tableFor(game.rules.id, 'career', level), difficulty),
    );
    const rent = dollars(rentOf(plan, difficulty));

    return titleScene({
      routes: NIGHTS.map((each, index) =>
        nightCard(each, this.bests[starsKeyOf(index + 1)] ?? 0, this.isOpen(index + 1)),
      ),
      name,
      blurb: briefing,
      terms: this.isOpen(night)
        ? `One try, in a cab with no parts. The rent is ${rent}.`
        : 'Reach this night in a career to open it.',
      topFive: scores.slice(0, game.endTableLength).map((entry) => scoreRowOf(game, entry)),
      hints: context.hints.forMenu('Start', 'Back'),
      actions: [['Back', this.back]],
      onChoose: (index) => this.choose(index + 1),
      onStart: this.isOpen(night) ? () => this.exits.play({ mode: 'career', level, ranked: true }) : null,
    });
  }

  private choose(night: number): void {
    this.night = night;
    this.context.frame.screen.refresh();
  }
}
