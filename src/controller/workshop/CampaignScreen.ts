import type { LevelPack } from '../../model/records/levelPack';
import { CAMPAIGN_KIND, joinIntoCampaign, MOST_CAMPAIGN_LEVELS } from '../../model/workshop/campaigns';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { campaignScene } from '../../view/screens/workshop/campaignScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';
import type { ShelfEntry } from './Shelf';
import { ShelfBrowser } from './ShelfBrowser';
import type { Workshop } from './Workshop';

const FIRST_NAME = 'My Campaign';

interface Exits {
  readonly made: (id: string) => void;
  readonly back: () => void;
}

/** Joins levels from the shelf, in the order that they are added, into one that is played as a whole. */
export class CampaignScreen implements Screen {
  readonly name = 'make-campaign';
  private readonly browser: ShelfBrowser;
  private readonly levels: ShelfEntry[] = [];
  private title = FIRST_NAME;
  private isMaking = false;

  constructor(
    private readonly context: ScreenContext,
    private readonly workshop: Workshop,
    private readonly exits: Exits,
  ) {
    const canJoin = ({ card }: ShelfEntry): boolean =>
      workshop.kits.get(card.game)?.makesCampaigns === true &&
      card.table !== null &&
      card.kind !== CAMPAIGN_KIND;
    this.browser = new ShelfBrowser(workshop, () => context.frame.screen.refresh(), canJoin);
  }

  open(): void {
    this.context.frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.back();
  }

  private change(isPossible: boolean, act: () => unknown): void {
    if (isPossible) act();
    else this.context.audio.play({ effect: SHELL_SOUNDS.refuse });
    this.context.frame.screen.refresh();
  }

  /** A double click makes one. */
  private async make(): Promise<void> {
    const { screens, notices } = this.context;
    if (this.isMaking) return;
    this.isMaking = true;
    await notices.attempt(() =>
      screens.unlessLeft(this.shelve(), (id) => id !== null && this.exits.made(id)),
    );
    this.isMaking = false;
  }

  /** Gives its id, or null if the player has been told why there is none. */
  private async shelve(): Promise<string | null> {
    const { shelf, desks } = this.workshop;
    const packs: LevelPack[] = [];
    for (const { id } of this.levels) packs.push(await shelf.packOf(id));
    const [first, second] = packs;
    if (first === undefined || second === undefined)
      throw new Error('A campaign needs two levels or more. Add them from the list.');

    const name = this.title.trim() || FIRST_NAME;
    const desk = desks.forNew(first.game, joinIntoCampaign(packs, name), name);
    return (await desk.shelve(desk.pack)) ? desk.id : null;
  }

  private compose(): Scene {
    const { levels } = this;
    const { chosen } = this.browser;
    const add = (): void =>
      this.change(
        chosen !== undefined && levels.length < MOST_CAMPAIGN_LEVELS,
        () => chosen && levels.push(chosen),
      );
    return campaignScene({
      list: this.browser.list(add),
      title: this.title,
      names: levels.map(({ card }) => card.name),
      hints: this.context.hints.forMenu('Add', 'Back'),
      actions: [['Back', () => this.back()]],
      onEditTitle: (title) => this.change(true, () => (this.title = title)),
      onAdd: add,
      onTakeBack: () => this.change(levels.length > 0, () => levels.pop()),
      onMake: () => void this.make(),
    });
  }
}
