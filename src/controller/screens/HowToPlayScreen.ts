import type { GameFrame } from '../../view/GameFrame';
import { helpPagesOf, type HelpPage } from '../../view/screens/helpPages';
import { howToPlayScene } from '../../view/screens/howToPlayScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, modeById } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Preferences } from '../services/Preferences';
import type { Screen } from './Screen';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly frame: GameFrame;
  readonly hints: Hints;
  readonly preferences: Preferences;
}

export class HowToPlayScreen implements Screen {
  readonly name = 'how-to-play';
  private readonly pages: readonly HelpPage[];
  private page: number;

  constructor(
    private readonly deps: Dependencies,
    private readonly chosen: GameAndMode,
    readonly back: () => void,
  ) {
    this.pages = helpPagesOf(chosen.game.look.helpTopics);
    // A mode with pages of its own opens at them.
    this.page = Math.max(
      0,
      this.pages.findIndex(({ mode }) => mode === chosen.mode),
    );
  }

  open(): void {
    this.deps.frame.backdrop.showWall(this.chosen.game.look);
    this.deps.frame.screen.show(() => this.compose());
  }

  /** Those that the general pages explain. */
  private generalModes(): string[] {
    const ids = this.chosen.game.rules.modes.map(({ id }) => id);
    return ids.filter((id) => !this.pages.some(({ mode }) => mode === id));
  }

  private compose(): Scene {
    const { frame, hints, preferences } = this.deps;
    const { game } = this.chosen;
    const { page, pages } = this;
    const { mode, topics = [] } = pages[page] ?? {};
    const bindings = preferences.bindingsOf(game);
    const withKeys = (text: string): string =>
      text.replace(/\{(\w+)\}/g, (_placeholder, action: string) => hints.labelFor(bindings, action));

    return howToPlayScene({
      game: labelOf(game),
      title: mode === undefined ? game.rules.title : modeById(game, mode).name,
      topics: topics.map((topic) => ({ ...topic, text: withKeys(topic.text) })),
      page,
      pages: pages.length,
      controls: hints.inFull(bindings.inMode(...(mode === undefined ? this.generalModes() : [mode]))),
      hints: hints.forMenu('Select', 'Back'),
      actions: [['Back', this.back]],
      onTurnPage: (step) => {
        this.page = (page + step + pages.length) % pages.length;
        frame.screen.refresh();
      },
    });
  }
}
