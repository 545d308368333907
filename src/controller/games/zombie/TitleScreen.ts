import { TITLE_THEME } from '../../../view/zombie/sound/songs';
import { titleLookAt, titleScene } from '../../../view/zombie/titleScene';
import { modeById, type GameDefinition, type LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

/** The title card, between the Main Menu and a run. */
export class TitleScreen implements Screen {
  readonly name = 'zombie-title';
  private ticks = 0;

  constructor(
    private readonly context: ScreenContext,
    private readonly game: GameDefinition,
    private readonly mode: string,
    private readonly exits: LobbyExits,
  ) {}

  open(): void {
    const { context, game, mode, exits } = this;
    const { name, description } = modeById(game, mode);
    context.frame.backdrop.showWall(game.look);
    context.frame.screen.show(() =>
      titleScene({
        title: game.rules.title,
        look: titleLookAt(this.ticks),
        subtitle: `${name}: ${description}`,
        windowHeight: context.frame.visibleStage.height,
        hints: context.hints.forMenu('Select', 'Back'),
        onStart: () => exits.play({ mode, level: null, ranked: true }),
        onBack: () => this.back(),
      }),
    );
    context.audio.setAmbience({ music: TITLE_THEME, loops: [] });
    if (!context.preferences.reducedMotion)
      context.loop.start({ tick: () => this.flicker(), draw: () => {} });
  }

  back(): void {
    this.exits.mainMenu();
  }

  private flicker(): void {
    this.ticks++;
    if (titleLookAt(this.ticks) !== titleLookAt(this.ticks - 1)) this.context.frame.screen.refresh();
  }
}
