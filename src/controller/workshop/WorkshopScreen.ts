import { isDraftId } from '../../model/records/ShelfCard';
import { CAMPAIGN_KIND } from '../../model/workshop/campaigns';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { Action } from '../../view/screens/parts';
import { workshopScene } from '../../view/screens/workshop/workshopScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, type GameDefinition } from '../GameDefinition';
import type { Press } from '../input/PressListener';
import type { RunChoice } from '../run/RunChoice';
import type { OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';
import { CampaignScreen } from './CampaignScreen';
import type { Desk } from './Desk';
import type { LevelActions } from './LevelActions';
import { NewLevelScreen } from './NewLevelScreen';
import type { Proofs } from './Proofs';
import { RenameScreen } from './RenameScreen';
import type { ShelfEntry } from './Shelf';
import { ShelfBrowser } from './ShelfBrowser';
import { loadKits, type Workshop } from './Workshop';

const PAGE_KEYS: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };

interface Dependencies {
  readonly context: ScreenContext;
  readonly workshop: Workshop;
  readonly actions: LevelActions;
  readonly proofs: Proofs;
  readonly starter: RunStarter;
}

interface Exits {
  readonly play: (run: OpenedRun) => void;
  readonly show: (screen: Screen) => void;
  readonly mainMenu: () => void;
}

/** The shelf of every level that has been made or opened, and the way to each editor. */
export class WorkshopScreen implements Screen {
  readonly name = 'workshop';
  private readonly browser: ShelfBrowser;
  /** The game whose levels are listed, or null for all. */
  private game: string | null = null;
  private isLoaded = false;
  private readonly proving = new Set<string>();

  constructor(
    private readonly deps: Dependencies,
    private readonly exits: Exits,
  ) {
    this.browser = new ShelfBrowser(deps.workshop, () => this.refresh());
  }

  open(): void {
    const { context, workshop } = this.deps;
    context.audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    context.frame.backdrop.showWall(workshop.library.games[0].look);
    context.frame.screen.show(() => this.compose());
    if (!this.isLoaded) void this.load();
  }

  back(): void {
    this.exits.mainMenu();
  }

  capture({ code }: Press): boolean {
    const step = PAGE_KEYS[code];
    if (step !== undefined) this.browser.turnPage(step);
    return step !== undefined;
  }

  showLevel(id: string): void {
    this.filter(null);
    this.browser.reveal(id);
    this.exits.show(this);
  }

  private async load(): Promise<void> {
    const { workshop, context } = this.deps;
    await context.notices.attempt(() => Promise.all([workshop.shelf.reload(), loadKits(workshop)]));
    this.isLoaded = true;
    this.refresh();
  }

  private refresh(): void {
    this.deps.context.frame.screen.refresh();
  }

  private filter(game: string | null): void {
    this.game = game;
    this.browser.narrow({ admits: ({ card }) => game === null || card.game === game });
  }

  /** Work that gives an id has made that level, which is then chosen. */
  private act(work: () => Promise<string | void>): () => void {
    return () => void this.waitFor(work, (id) => typeof id === 'string' && this.showLevel(id));
  }

  private async waitFor<Result>(work: () => Promise<Result>, goOn: (result: Result) => void): Promise<void> {
    const { screens, notices } = this.deps.context;
    await notices.attempt(() => screens.unlessLeft(work(), goOn));
    this.refresh();
  }

  private gameOf(id: string): GameDefinition {
    return gameById(this.deps.workshop.library.games, id);
  }

  private start(game: string, choice: RunChoice): void {
    this.deps.starter.start({ game: this.gameOf(game), choice }, this.exits.play);
  }

  private play({ id, card }: ShelfEntry): void {
    void this.waitFor(
      () => this.deps.workshop.shelf.open(id),
      ({ reader, level }) => this.start(card.game, { mode: reader.mode, level, ranked: true }),
    );
  }

  private edit(makeDesk: () => Promise<Desk>): void {
    void this.waitFor(
      async () => this.editorOn(await makeDesk()),
      (editor) => editor && this.exits.show(editor),
    );
  }

  private async editorOn(desk: Desk): Promise<Screen | null | undefined> {
    const { context, workshop } = this.deps;
    const { game } = desk.pack;
    return workshop.kits.get(game)?.edit(context, desk, {
      tryOut: (choice) => this.start(game, { ...choice, ranked: false }),
      show: this.exits.show,
      leave: () => this.showLevel(desk.id),
    });
  }

  private makeLevel(game: string | null): void {
    const { context, workshop } = this.deps;
    this.exits.show(
      new NewLevelScreen(context, workshop, game, {
        back: () => this.exits.show(this),
        edit: (makeDesk) => this.edit(makeDesk),
      }),
    );
  }

  private askToDiscard(draft: ShelfEntry): void {
    this.deps.context.dialogs.ask({
      title: 'Discard this draft?',
      text: `The unsaved work on ${draft.card.name} will be gone for good.`,
      accent: this.gameOf(draft.card.game).look.accent,
      actions: [
        ['Cancel', () => {}],
        ['Discard Changes', this.act(() => this.deps.actions.remove(draft))],
      ],
    });
  }

  /** The first is what Enter does. */
  private actionsOn(entry: ShelfEntry): Action[] {
    const { context, workshop, actions } = this.deps;
    const edit: Action = ['Edit', () => this.edit(() => workshop.desks.forShelved(entry.id))];
    if (isDraftId(entry.id)) return [edit, ['Discard', () => this.askToDiscard(entry)]];

    const rename = (): Screen =>
      new RenameScreen(context, entry.card, (labels) =>
        this.act(() => actions.relabel(entry, labels).then(() => entry.id))(),
      );
    const remove = (): Promise<void> => {
      this.browser.chooseNeighbour();
      return actions.remove(entry);
    };
    return [
      ['Play', () => this.play(entry)],
      entry.card.kind === CAMPAIGN_KIND ? ['Split', this.act(() => actions.split(entry))] : edit,
      ['Copy', this.act(() => actions.copy(entry))],
      ['Export', this.act(() => actions.export(entry))],
      ['Rename', () => this.exits.show(rename())],
      ['Remove', this.act(remove)],
    ];
  }

  private footer(): Action[] {
    const { context, workshop } = this.deps;
    const { exits } = this;
    const back = (): void => exits.show(this);
    const { lastRemoved } = workshop.shelf;
    const campaign = (): Screen =>
      new CampaignScreen(context, workshop, { back, made: (id) => this.showLevel(id) });
    const undo = this.act(() => this.deps.actions.undoRemoval());
    return [
      ['Main Menu', () => this.back()],
      ['New', () => this.makeLevel(this.game)],
      ['Open File', () => context.desktop.chooseFile()],
      ['Make Campaign', () => exits.show(campaign())],
      ...(lastRemoved === undefined ? [] : [['Undo Remove', undo] as const]),
    ];
  }

  /** A proof is checked when its level is first looked at, since that takes a moment. */
  private prove(entry: ShelfEntry): void {
    const { proofs } = this.deps;
    if (this.proving.has(entry.id) || !proofs.isDue(entry)) return;
    this.proving.add(entry.id);
    const finish = (): void => {
      this.proving.delete(entry.id);
      this.refresh();
    };
    // A level that cannot be read is not tried again, and says why when it is played.
    proofs.update(entry.id).then(finish, () => {});
  }

  private compose(): Scene {
    const { context, workshop } = this.deps;
    const { chosen } = this.browser;
    const actions = chosen === undefined ? [] : this.actionsOn(chosen);
    if (chosen !== undefined) this.prove(chosen);
    return workshopScene({
      list: this.isLoaded ? this.browser.list(() => actions[0]?.[1]()) : null,
      kinds: [...workshop.kits].map(([id, { noun }]) => ({
        id,
        noun,
        look: this.gameOf(id).look,
        onNew: () => this.makeLevel(id),
      })),
      kind: this.game,
      levelActions: actions,
      actions: this.footer(),
      hints: context.hints.forMenu('Select', 'Back'),
      onChooseKind: (game) => {
        this.filter(game);
        this.refresh();
      },
    });
  }
}
