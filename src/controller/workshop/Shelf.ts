import type { GameRules } from '../../model/core/GameRules';
import { markOf } from '../../model/core/levels/LevelFiles';
import type { FileHandle } from '../../model/core/levels/LevelReader';
import { messageOf } from '../../model/core/messageOf';
import type { ShelfListing, WorkshopBridge } from '../../model/records/bridge';
import { packFromBytes, packToBytes, type LevelPack } from '../../model/records/levelPack';
import type { TableId } from '../../model/records/ScoreBook';
import { isDraftId, type ShelfCard } from '../../model/records/ShelfCard';
import { cardOf, cardOfUnplayable, tableOfCard } from '../../model/workshop/cards';
import { openPack, rulesOfPack, type PackableLevel } from '../../model/workshop/openLevelOrPack';
import { newId } from '../services/newId';
import type { Notices } from '../services/Notices';
import type { Records } from '../services/Records';

export interface ShelfEntry extends ShelfListing {
  readonly card: ShelfCard;
}

interface Dependencies {
  readonly desktop: WorkshopBridge;
  readonly library: { readonly games: readonly { readonly rules: GameRules }[] };
  readonly records: Pick<Records, 'book'>;
  readonly notices: Pick<Notices, 'post'>;
}

/** The page's copy of the shelf's cards. It is read when it is first wanted, so it costs a launch nothing. */
export class Shelf {
  private listed: readonly ShelfEntry[] = [];
  private reading: Promise<void> | null = null;
  private readonly removed: ShelfEntry[] = [];

  constructor(private readonly deps: Dependencies) {}

  /** Drafts first, and then the latest. */
  get entries(): readonly ShelfEntry[] {
    return this.listed;
  }

  /** What `undoRemoval` would bring back. */
  get lastRemoved(): ShelfEntry | undefined {
    return this.removed.at(-1);
  }

  private get games(): GameRules[] {
    return this.deps.library.games.map(({ rules }) => rules);
  }

  load(): Promise<void> {
    return this.reading ?? this.reload();
  }

  /** For whatever a backup, or the player's own hand, has put in the folder. */
  reload(): Promise<void> {
    return (this.reading = this.read());
  }

  find(id: string | undefined): ShelfEntry | undefined {
    return this.listed.find((entry) => entry.id === id);
  }

  /** The level that a top ten is for. */
  findByTable({ game, mode, level }: TableId): ShelfEntry | undefined {
    return this.listed.find(
      ({ card }) => card.game === game && card.table?.mode === mode && card.table.key === level?.key,
    );
  }

  /** Rejects with a message for the player. */
  async packOf(id: string): Promise<LevelPack> {
    const entry = this.find(id);
    const pack = packFromBytes(await this.deps.desktop.readLevel(id), entry?.card.name ?? id);
    if (entry !== undefined && entry.card.mark !== markOf(pack))
      await this.store({ ...entry, card: await this.check(id, pack) }, null);
    return pack;
  }

  /** Rejects, with the level's first mistake, if it cannot be played. */
  async open(id: string): Promise<PackableLevel> {
    return openPack(await this.packOf(id), this.games);
  }

  /** Adds or replaces a level, whether or not it can be played. False if the player has been told why not. */
  async put(id: string, pack: LevelPack, handle: FileHandle | null): Promise<boolean> {
    await this.load();
    return this.store({ id, card: await this.check(id, pack), handle }, pack);
  }

  /** Shelves a level that has been opened, unless it is there already. Gives its id, or null if that failed. */
  async adopt(level: PackableLevel, opener: FileHandle | undefined): Promise<string | null> {
    const pack = await level.toPack();
    const handle = level.pack === null ? (opener ?? null) : null;
    return this.adoptPack(pack, handle, cardOf(pack, level, new Date().toISOString()));
  }

  /** The same for one that may have mistakes. Its card is made here unless it is at hand. */
  async adoptPack(pack: LevelPack, handle: FileHandle | null, known?: ShelfCard): Promise<string | null> {
    await this.load();
    const card = known ?? (await this.check('', pack));
    const levels = this.listed.filter(({ id }) => !isDraftId(id));

    const twin = levels.find((entry) => entry.card.mark === card.mark);
    if (twin === undefined) {
      const id = levels.find((entry) => this.isOlderVersion(entry, card, handle))?.id ?? newId();
      return (await this.store({ id, card, handle }, pack)) ? id : null;
    }
    if (pack.proof !== null && twin.card.proof !== 'proven')
      await this.put(twin.id, { ...(await this.packOf(twin.id)), proof: pack.proof }, twin.handle);
    else if (handle !== null && twin.handle?.id !== handle.id) await this.store({ ...twin, handle }, null);
    return twin.id;
  }

  /** With no pack, the one that is there stays. */
  async store(entry: ShelfEntry, pack: LevelPack | null): Promise<boolean> {
    try {
      const isStored = await this.deps.desktop.storeLevel(entry, pack && packToBytes(pack));
      if (isStored) this.list(entry);
      return isStored;
    } catch (error) {
      this.complain(messageOf(error));
      return false;
    }
  }

  async remove(id: string): Promise<void> {
    if (!(await this.deps.desktop.removeLevel(id))) return;
    const entry = this.find(id);
    this.listed = this.listed.filter((other) => other.id !== id);
    if (entry !== undefined && !isDraftId(id)) this.removed.push(entry);
  }

  /** Gives what has come back. */
  async undoRemoval(): Promise<ShelfEntry | undefined> {
    const entry = this.removed.pop();
    if (entry === undefined) return undefined;
    if (await this.deps.desktop.restoreLevel(entry.id)) this.list(entry);
    else this.removed.push(entry);
    return this.find(entry.id);
  }

  private async read(): Promise<void> {
    const listings = await this.deps.desktop.readShelf();
    this.listed = inOrder(listings.filter((listing): listing is ShelfEntry => listing.card !== null));
    for (const listing of listings.filter(({ card }) => card === null)) {
      try {
        const card = await this.check(listing.id, await this.packOf(listing.id));
        await this.store({ ...listing, card }, null);
      } catch (error) {
        this.complain(`A file in the Workshop's folder was passed over. ${messageOf(error)}`);
      }
    }
  }

  private async check(id: string, pack: LevelPack): Promise<ShelfCard> {
    const rules = rulesOfPack(pack, this.games);
    const now = new Date().toISOString();
    if (isDraftId(id)) return cardOfUnplayable(pack, rules, null, now);
    return openPack(pack, [rules]).then(
      (level) => cardOf(pack, level, now),
      (mistake: unknown) => cardOfUnplayable(pack, rules, messageOf(mistake), now),
    );
  }

  /** The same file, edited elsewhere. One that has scores stays on the shelf, so that they can still be beaten. */
  private isOlderVersion({ card, handle }: ShelfEntry, newer: ShelfCard, from: FileHandle | null): boolean {
    if (from === null || handle?.id !== from.id || card.name !== newer.name) return false;
    const table = tableOfCard(card);
    return (
      table === null || card.table?.key === newer.table?.key || this.deps.records.book.bestOf(table) === 0
    );
  }

  private list(entry: ShelfEntry): void {
    const isNew = this.find(entry.id) === undefined;
    this.listed = inOrder(
      isNew ? [entry, ...this.listed] : this.listed.map((old) => (old.id === entry.id ? entry : old)),
    );
  }

  private complain(text: string): void {
    this.deps.notices.post({ subject: 'shelf', tone: 'problem', text });
  }
}

function inOrder(entries: readonly ShelfEntry[]): ShelfEntry[] {
  const rankOf = ({ id, card }: ShelfEntry): string => `${Number(isDraftId(id))} ${card.changedAt}`;
  return entries.toSorted((a, b) => Number(rankOf(a) < rankOf(b)) - Number(rankOf(a) > rankOf(b)));
}
