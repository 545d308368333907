import { howToPlayScene, TOPICS_ON_A_PAGE } from '../../view/screens/howToPlayScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf, type GameDefinition } from '../GameDefinition';
import type { Shell } from '../Shell';
import type { Screen } from './Screen';

export class HowToPlayScreen implements Screen {
  readonly name = 'how-to-play';
  private page = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: GameDefinition,
    readonly back: () => void,
  ) {}

  open(): void {
    this.shell.frame.backdrop.showWall(this.game.look);
    this.shell.frame.screen.show(() => this.compose());
  }

  private compose(): Scene {
    const { shell, game, page } = this;
    const { helpTopics } = game.look;
    const bindings = shell.preferences.bindingsOf(game);
    const pages = Math.ceil(helpTopics.length / TOPICS_ON_A_PAGE);
    const withKeys = (text: string): string =>
      text.replace(/\{(\w+)\}/g, (_placeholder, action: string) => shell.hints.labelFor(bindings, action));

    return howToPlayScene({
      game: cabinetOf(game),
      topics: helpTopics
        .slice(page * TOPICS_ON_A_PAGE, (page + 1) * TOPICS_ON_A_PAGE)
        .map((topic) => ({ ...topic, text: withKeys(topic.text) })),
      page,
      pages,
      controls: shell.hints.inFull(bindings),
      hints: shell.hints.forMenu('Select', 'Back'),
      actions: [['Back', this.back]],
      onTurnPage: (step) => {
        this.page = (page + step + pages) % pages;
        shell.frame.screen.refresh();
      },
    });
  }
}
