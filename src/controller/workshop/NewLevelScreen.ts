import { sourceOfLevel } from '../../model/core/levels/LevelFiles';
import { newLevelScene, STARTERS_ON_A_PAGE } from '../../view/screens/workshop/newLevelScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById } from '../GameDefinition';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';
import type { Desk } from './Desk';
import type { LevelKit, Starter } from './LevelKit';
import { ShelfPictures } from './ShelfPictures';
import type { Workshop } from './Workshop';

interface Exits {
  readonly edit: (makeDesk: () => Promise<Desk>) => void;
  readonly back: () => void;
}

/** What kind of level to make, and what to begin from: a template, or one of the game's own. */
export class NewLevelScreen implements Screen {
  readonly name = 'new-level';
  private readonly pictures: ShelfPictures;
  private game: string;
  private page = 0;

  constructor(
    private readonly context: ScreenContext,
    private readonly workshop: Workshop,
    game: string | null,
    private readonly exits: Exits,
  ) {
    this.game = game ?? [...workshop.kits.keys()][0] ?? '';
    this.pictures = new ShelfPictures(() => context.frame.screen.refresh());
  }

  open(): void {
    this.context.frame.screen.show(() => this.compose());
    this.browse(this.game, 0);
  }

  back(): void {
    this.exits.back();
  }

  private browse(game: string, page: number): void {
    const { frame } = this.context;
    this.game = game;
    this.page = page;
    frame.backdrop.showWall(gameById(this.workshop.library.games, game).look);
    frame.screen.refresh();
  }

  private begin({ noun, starters }: LevelKit, starter: Starter): void {
    const name = `My ${starter === starters[0] ? noun : starter.name}`;
    this.exits.edit(async () => this.workshop.desks.forNew(this.game, await starter.files(), name));
  }

  private compose(): Scene {
    const { kits, library } = this.workshop;
    const { game, page } = this;
    const kit = kits.get(game);
    const all: readonly Starter[] = kit?.starters ?? [];
    const pages = Math.ceil(all.length / STARTERS_ON_A_PAGE);
    const starters = all.slice(page * STARTERS_ON_A_PAGE, (page + 1) * STARTERS_ON_A_PAGE);
    const pictures = this.pictures.picturesOf(
      starters.map((starter) => ({
        key: `${game} ${all.indexOf(starter)}`,
        kit,
        source: async () => sourceOfLevel(await starter.files()),
      })),
    );
    return newLevelScene({
      kinds: [...kits].map(([id, { noun }]) => ({ id, name: noun })),
      look: gameById(library.games, game).look,
      starters: starters.map((starter, index) => ({
        name: starter.name,
        picture: pictures[index] ?? null,
        onPress: () => kit && this.begin(kit, starter),
      })),
      page,
      pages,
      hints: this.context.hints.forMenu('Select', 'Back'),
      actions: [['Back', () => this.back()]],
      onChooseKind: (id) => this.browse(id, 0),
      onTurnPage: (step) => this.browse(game, (page + step + pages) % pages),
    });
  }
}
