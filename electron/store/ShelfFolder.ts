import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod/mini';
import { WorkQueue } from '../../src/model/records/WorkQueue';
import { PACK_EXTENSION } from '../../src/model/records/levelPack';
import { readRecord, recordText } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { isDraftId, shelfCardSchema, shelfIdSchema, type ShelfCard } from '../../src/model/records/ShelfCard';
import { writeDurably } from '../files/writeDurably';

export const SHELF_FOLDER = 'workshop';
const REMOVED_FOLDER = 'removed';
const CARD_EXTENSION = '.json';

const cardFileSchema = z.extend(shelfCardSchema, {
  /** The path of the player's own file or folder, which the page is never told. */
  origin: z.nullable(z.string()),
});

const CARD_FORMAT: RecordFormat<z.infer<typeof cardFileSchema>> = { migrations: [], schema: cardFileSchema };

export interface Shelved {
  readonly id: string;
  readonly card: ShelfCard | null;
  readonly origin: string | null;
}

/** The Workshop's levels: a pack and a small card for each. There is no index, so damage costs one card at most. */
export class ShelfFolder {
  private readonly folder: string;
  /** So that a draft's last write cannot land after its removal. */
  private readonly queue = new WorkQueue();

  constructor(dataFolder: string) {
    this.folder = path.join(dataFolder, SHELF_FOLDER);
  }

  get ids(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith(PACK_EXTENSION))
      .map((name) => path.basename(name, PACK_EXTENSION))
      .filter((id) => shelfIdSchema.safeParse(id).success);
  }

  /** Asked at launch, which a folder that cannot be read must not stop. */
  get hasDrafts(): boolean {
    try {
      return this.ids.some(isDraftId);
    } catch {
      return false;
    }
  }

  /** Settles once every change that has been asked for is over. */
  get settled(): Promise<unknown> {
    return this.queue.settled;
  }

  list(): Promise<Shelved[]> {
    return this.queue.add(async () => this.ids.map((id) => this.readCard(id)));
  }

  read(id: string): Promise<Uint8Array> {
    return this.queue.add(
      async () => new Uint8Array(await readFile(path.join(this.folder, id + PACK_EXTENSION))),
    );
  }

  /** The pack goes first. A card that a crash leaves out of date is renewed when its pack is next read. */
  store({ id, card, origin }: Shelved, pack: Uint8Array | null): Promise<void> {
    const base = path.join(this.folder, id);
    return this.queue.add(async () => {
      if (pack !== null) await writeDurably(base + PACK_EXTENSION, pack);
      if (card !== null)
        await writeDurably(base + CARD_EXTENSION, recordText({ ...card, origin }, CARD_FORMAT));
    });
  }

  remove(id: string): Promise<void> {
    return this.queue.add(async () => {
      if (!isDraftId(id)) return move(id, this.folder, path.join(this.folder, REMOVED_FOLDER));
      for (const extension of [PACK_EXTENSION, CARD_EXTENSION])
        await rm(path.join(this.folder, id + extension), { force: true });
    });
  }

  restore(id: string): Promise<void> {
    return this.queue.add(() => move(id, path.join(this.folder, REMOVED_FOLDER), this.folder));
  }

  /** One at a time, since a thousand open files would be too many. */
  private readCard(id: string): Shelved {
    try {
      const reading = readRecord(
        readFileSync(path.join(this.folder, id + CARD_EXTENSION), 'utf8'),
        CARD_FORMAT,
      );
      if (reading.kind === 'sound') {
        const { origin, ...card } = reading.data;
        return { id, card, origin };
      }
    } catch {
      // The page makes a new card from the pack.
    }
    return { id, card: null, origin: null };
  }
}

async function move(id: string, from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of [id + PACK_EXTENSION, id + CARD_EXTENSION]) {
    if (existsSync(path.join(from, name))) await rename(path.join(from, name), path.join(to, name));
  }
}
