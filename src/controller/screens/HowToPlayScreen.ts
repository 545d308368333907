import type { GameFrame } from '../../view/GameFrame';
import { howToPlayScene, TOPICS_ON_A_PAGE } from '../../view/screens/howToPlayScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Preferences } from '../services/Preferences';
import type { Screen } from './Screen';

interface Dependencies {
  readonly frame: GameFrame;
  readonly hints: Hints;
  readonly preferences: Preferences;
}

export class HowToPlayScreen implements Screen {
  readonly name = 'how-to-play';
  private page = 0;

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    readonly back: () => void,
  ) {}

  open(): void {
    this.deps.frame.backdrop.showWall(this.game.look);
    this.deps.frame.screen.show(() => this.compose());
  }

  private compose(): Scene {
    const { frame, hints, preferences } = this.deps;
    const { game, page } = this;
    const { helpTopics } = game.look;
    const bindings = preferences.bindingsOf(game);
    const pages = Math.ceil(helpTopics.length / TOPICS_ON_A_PAGE);
    const withKeys = (text: string): string =>
      text.replace(/\{(\w+)\}/g, (_placeholder, action: string) => hints.labelFor(bindings, action));

    return howToPlayScene({
      game: labelOf(game),
      topics: helpTopics
        .slice(page * TOPICS_ON_A_PAGE, (page + 1) * TOPICS_ON_A_PAGE)
        .map((topic) => ({ ...topic, text: withKeys(topic.text) })),
      page,
      pages,
      controls: hints.inFull(bindings),
      hints: hints.forMenu('Select', 'Back'),
      actions: [['Back', this.back]],
      onTurnPage: (step) => {
        this.page = (page + step + pages) % pages;
        frame.screen.refresh();
      },
    });
  }
}
