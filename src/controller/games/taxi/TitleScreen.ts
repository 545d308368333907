import { tableFor } from '../../../model/records/earnings';
import { fastestOf } from '../../../model/records/ScoreBook';
import type { Medal } from '../../../model/taxi/kinds';
import { medalHeld } from '../../../model/taxi/medals';
import type { BuiltInRoute } from '../../../model/taxi/routes/builtInRoutes';
import { ROUTES } from '../../../model/taxi/shipped';
import { routeCard, titleScene } from '../../../view/taxi/titleScene';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import { modeById, type GameDefinition, type LobbyExits } from '../../GameDefinition';
import { fastestRowOf, scoreRowOf } from '../../screens/scoreRowOf';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import { exitsFromLobby } from '../../workshop/LevelEditor';

const TERMS_FOR_TWO = {
  shift: 'One shift each, on the same road. The faster to earn 500 wins.',
  overtime: 'One shift each, on the same road. The higher pay wins.',
} as const;

/** Night Taxi's title, and for a shift the choice of route. */
export class TitleScreen implements Screen {
  readonly name = 'taxi-title';
  /** Null in Overtime, which has only the open road. */
  private route: BuiltInRoute | null;
  private showsFastest = false;

  constructor(
    private readonly context: ScreenContext,
    private readonly game: GameDefinition,
    private readonly mode: string,
    private readonly exits: LobbyExits,
    private readonly seats: 1 | 2,
  ) {
    // It opens on the first route that is still to be won.
    this.route =
      mode === 'shift' ? (ROUTES.find((route) => this.medalOf(route) === null) ?? ROUTES[0]) : null;
  }

  open(): void {
    const { frame } = this.context;
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.mainMenu();
  }

  private compose(): Scene {
    const { context, game, mode, route, seats, showsFastest } = this;
    const { name, description, hasFastestWins } = modeById(game, mode);
    const table = tableFor(game.rules.id, mode, route?.level ?? null, seats);
    const scores = context.records.book.entriesOf(showsFastest ? fastestOf(table) : table);
    const rowOf = showsFastest ? fastestRowOf : scoreRowOf;
    const onChange = (isFastest: boolean): void => this.turnTo(isFastest);

    return titleScene({
      routes:
        route === null ? [] : ROUTES.map((each) => routeCard(each.name, each.scenery, this.medalOf(each))),
      name: route?.name ?? name,
      blurb: route?.blurb ?? description,
      terms: this.terms,
      topFive: scores.slice(0, game.endTableLength).map((entry) => rowOf(game, entry)),
      tabs: hasFastestWins === true && seats === 1 ? { showsFastest, onChange } : undefined,
      hints: context.hints.forMenu('Start', 'Back'),
      actions: [
        ['Open File', () => context.desktop.chooseFile()],
        ...(mode === 'shift' && seats === 1 ? [['Route Editor', () => void this.edit()] as const] : []),
        ['Back', () => this.back()],
      ],
      onChoose: (index) => this.choose(index),
      onStart: () => this.exits.play({ mode, level: this.route?.level ?? null, ranked: true }),
    });
  }

  private edit(): Promise<void> {
    const { context, exits } = this;
    return context.screens.unlessLeft(import('./editor/RouteEditor'), ({ RouteEditor }) =>
      exits.show(RouteEditor.onTemplate(context, exitsFromLobby(exits, this), false)),
    );
  }

  private choose(index: number): void {
    this.route = ROUTES[index] ?? this.route;
    this.context.frame.screen.refresh();
  }

  private turnTo(showsFastest: boolean): void {
    this.showsFastest = showsFastest;
    this.context.frame.screen.refresh();
  }

  private get terms(): string {
    const { route } = this;
    if (this.seats === 2) return route === null ? TERMS_FOR_TWO.overtime : TERMS_FOR_TWO.shift;
    if (route === null) return 'Each fare adds a little less time than the last, and the traffic thickens.';
    const medal = this.medalOf(route);
    const standing = medal === null ? 'Earn 500 for a medal.' : `You hold the ${medal} medal.`;
    return `${standing} Gold takes ${route.goldSeconds} seconds to spare, and silver ${route.goldSeconds / 2}.`;
  }

  private medalOf({ id }: BuiltInRoute): Medal | null {
    return medalHeld(this.context.records.progressOf(this.game.rules.id).bests, id);
  }
}
