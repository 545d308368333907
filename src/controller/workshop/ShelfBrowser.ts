import { sourceOfLevel } from '../../model/core/levels/LevelFiles';
import { isDraftId } from '../../model/records/ShelfCard';
import { matcherFor, tableOfCard } from '../../model/workshop/cards';
import { LEVELS_ON_A_PAGE, type ShelfList, type ShelfRow } from '../../view/screens/workshop/shelfList';
import { gameById } from '../GameDefinition';
import type { Shelf, ShelfEntry } from './Shelf';
import { ShelfPictures } from './ShelfPictures';
import type { Workshop } from './Workshop';

/** A place among the shelf's levels: what is searched for, and which one is chosen. The page follows the choice. */
export class ShelfBrowser {
  private search = '';
  private chosenId: string | undefined;
  private readonly pictures: ShelfPictures;
  private found: { of: Shelf['entries']; entries: readonly ShelfEntry[] } | null = null;

  constructor(
    private readonly workshop: Workshop,
    private readonly refresh: () => void,
    private admits: (entry: ShelfEntry) => boolean = () => true,
  ) {
    this.pictures = new ShelfPictures(refresh);
  }

  get chosen(): ShelfEntry | undefined {
    return this.entries[this.index];
  }

  private get entries(): readonly ShelfEntry[] {
    const all = this.workshop.shelf.entries;
    if (this.found?.of !== all) {
      const matches = matcherFor(this.search);
      this.found = { of: all, entries: all.filter((entry) => this.admits(entry) && matches(entry.card)) };
    }
    return this.found.entries;
  }

  private get index(): number {
    return Math.max(
      0,
      this.entries.findIndex(({ id }) => id === this.chosenId),
    );
  }

  /** Clears the search, unless the level is among what it finds. */
  reveal(id: string | undefined): void {
    if (!this.entries.some((entry) => entry.id === id)) this.narrow({ search: '' });
    this.chosenId = id;
  }

  /** Before the chosen level goes. */
  chooseNeighbour(): void {
    this.chosenId = (this.entries[this.index + 1] ?? this.entries[this.index - 1])?.id;
  }

  narrow({ search = this.search, admits = this.admits }): void {
    this.search = search;
    this.admits = admits;
    this.found = null;
  }

  turnPage(step: number): void {
    const pages = Math.max(1, Math.ceil(this.entries.length / LEVELS_ON_A_PAGE));
    const page = (Math.floor(this.index / LEVELS_ON_A_PAGE) + step + pages) % pages;
    this.chosenId = this.entries[page * LEVELS_ON_A_PAGE]?.id;
    this.refresh();
  }

  list(onConfirm: () => void): ShelfList {
    const { workshop, entries, index } = this;
    const first = index - (index % LEVELS_ON_A_PAGE);
    const shown = entries.slice(first, first + LEVELS_ON_A_PAGE);
    const pictures = this.pictures.picturesOf(
      shown.map(({ id, card }) => ({
        key: card.mark,
        kit: workshop.kits.get(card.game),
        source: async () => sourceOfLevel(await workshop.shelf.packOf(id)),
      })),
    );
    return {
      search: this.search,
      rows: shown.map((entry, at) => this.rowOf(entry, pictures[at] ?? null)),
      chosen: index - first,
      first,
      total: entries.length,
      onSearch: (search) => {
        this.narrow({ search });
        this.refresh();
      },
      onChoose: (id) => {
        this.chosenId = id;
        this.refresh();
      },
      onTurnPage: (step) => this.turnPage(step),
      onConfirm,
    };
  }

  private rowOf({ id, card }: ShelfEntry, picture: ImageBitmap | null): ShelfRow {
    const { library, records } = this.workshop;
    const { rules, look } = gameById(library.games, card.game);
    const table = tableOfCard(card);
    const [best] = table === null ? [] : records.book.entriesOf(table);
    return {
      id,
      card,
      look,
      picture,
      isDraft: isDraftId(id),
      best: best === undefined ? null : `${rules.formatScore(best.score)} by ${best.name}`,
    };
  }
}
