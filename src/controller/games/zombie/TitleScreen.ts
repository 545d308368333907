import { TITLE_THEME } from '../../../view/zombie/sound/songs';
import { titleLookAt, titleScene } from '../../../view/zombie/titleScene';
import { modeById, type GameDefinition, type LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { Shell } from '../../Shell';

/** The title card, between the Main Menu and a run. */
export class TitleScreen implements Screen {
  readonly name = 'zombie-title';
  private ticks = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: GameDefinition,
    private readonly mode: string,
    private readonly exits: LobbyExits,
  ) {}

  open(): void {
    const { shell, game, mode, exits } = this;
    const { name, description } = modeById(game, mode);
    shell.frame.backdrop.showWall(game.look);
    shell.frame.screen.show(() =>
      titleScene({
        title: game.rules.title,
        look: titleLookAt(this.ticks),
        subtitle: `${name}: ${description}`,
        hints: shell.hints.forMenu('Select', 'Back'),
        onStart: () => exits.play({ mode, level: null, ranked: true }),
        onBack: () => this.back(),
      }),
    );
    shell.audio.setAmbience({ music: TITLE_THEME, loops: [] });
    if (!shell.preferences.reducedMotion) shell.loop.start({ tick: () => this.flicker(), draw: () => {} });
  }

  back(): void {
    this.exits.mainMenu();
  }

  private flicker(): void {
    this.ticks++;
    if (titleLookAt(this.ticks) !== titleLookAt(this.ticks - 1)) this.shell.frame.screen.refresh();
  }
}
