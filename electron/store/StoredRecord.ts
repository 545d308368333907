import { isDeepStrictEqual } from 'node:util';
import { Low } from 'lowdb';
import type { Change } from '../../src/model/records/bridge';
import { causeOf } from '../files/fileErrors';
import { DurableAdapter, type Box } from './DurableAdapter';
import type { AsideLabel } from './MirroredFile';
import type { Notify } from './notices';
import type { RecordKind } from './RecordKind';
import type { WriteMonitor, Writer } from './WriteMonitor';

/** What the records of one data folder share. */
export interface StoreContext {
  readonly folder: string;
  readonly notify: Notify;
  readonly monitor: WriteMonitor;
  /** False during the launch. What is stored then was made from the disk, so it is no loss if it cannot be written. */
  readonly isLoaded: () => boolean;
  /** Called when a record has changed in memory by any hand but the page's. */
  readonly onTakenIn: () => void;
}

/** Data that must not be lost when the file is next written. */
interface Aside<Data> {
  readonly data: Data;
  readonly label: AsideLabel;
  /** Where it is kept, once it is. */
  name?: string;
}

/**
 * One file's data in memory, kept in step with the disk: what has changed there is merged in before anything is
 * written. Its writes run one at a time, and changes made during one share the next.
 */
export class StoredRecord<Data> {
  private current: Data;
  private lastKnown: Data;
  /** What the player's own changes began from: the disk's data, with whatever has been taken in since. */
  private base: Data;
  private readonly adapter: DurableAdapter<Data>;
  private readonly db: Low<Box<Data>>;
  private isDue = false;
  /** True if the player would lose something unless the write that is due succeeds. */
  private isOwed = false;
  private isClosed = false;
  private readonly asides: Aside<Data>[] = [];
  private readonly prerequisites = new Set<Writer>();
  private lastWrite = Promise.resolve(true);
  private waitingWrite: Promise<boolean> | undefined;

  constructor(
    private readonly context: StoreContext,
    private readonly kind: RecordKind<Data>,
  ) {
    this.current = kind.initial;
    this.lastKnown = kind.initial;
    this.base = kind.initial;
    this.adapter = new DurableAdapter(context.folder, kind, context.notify);
    this.db = new Low(this.adapter, { data: kind.initial });
  }

  get data(): Data {
    return this.current;
  }

  /** What the disk was last known to hold. */
  get written(): Data {
    return this.lastKnown;
  }

  get name(): string {
    return this.adapter.name;
  }

  /** False until it has been read from a file or stored. */
  get exists(): boolean {
    return this.current !== this.kind.initial || this.lastKnown !== this.kind.initial;
  }

  /** The good copy, if it is sound and differs. It is given once. */
  takeFallback(): Data | undefined {
    const fallback = this.adapter.fallbackFor(this.current);
    this.adapter.fallback = undefined;
    return fallback?.data;
  }

  /**
   * True once the data is on disk. After false it stays in memory and is tried again.
   * It is not written until the `prerequisites` have been.
   */
  store(data: Data, ...prerequisites: Writer[]): Promise<boolean> {
    this.current = data;
    this.isDue = true;
    this.isOwed ||= this.context.isLoaded();
    for (const writer of prerequisites) this.prerequisites.add(writer);
    return this.flush();
  }

  /** The same, with a good copy that is no mirror. */
  storeWithFallback(data: Data, copy: Data): Promise<boolean> {
    this.adapter.fallback = { copy, of: data };
    return this.store(data);
  }

  /** For a change that was made to a copy of the data, which may have been stale. */
  apply({ before, after }: Change<Data>): Promise<boolean> {
    return this.store(this.kind.merge(after, this.current, before));
  }

  /** For another history of this record: a backup's, or the old layout's. */
  takeIn(theirs: Data): Promise<boolean> {
    this.base = this.kind.merge(this.base, theirs);
    return this.mergeIn(theirs) ? this.store(this.current) : this.flush();
  }

  /** Has the present data kept in a file of its own before the next write. */
  keepAside(label: AsideLabel): Aside<Data> {
    const aside = { data: this.current, label };
    this.asides.push(aside);
    return aside;
  }

  /** Takes in what has changed on disk, then writes what is due. The first call reads the file. */
  flush(): Promise<boolean> {
    this.waitingWrite ??= this.lastWrite.then(() => {
      this.waitingWrite = undefined;
      return this.synchronise();
    });
    this.lastWrite = this.waitingWrite;
    return this.waitingWrite;
  }

  /** From now on it leaves the disk alone. */
  close(): void {
    this.isClosed = true;
    this.context.monitor.succeeded(this);
  }

  private async synchronise(): Promise<boolean> {
    if (this.isClosed) return true;
    const { monitor } = this.context;
    try {
      if (this.adapter.hasChanged) {
        await this.read();
        this.isOwed ||= this.isDue && this.context.isLoaded();
      }
      if (this.isDue) await this.write();
    } catch (error) {
      if (this.isOwed) monitor.failed(this, causeOf(error));
      return false;
    }
    this.isOwed &&= this.isDue;
    monitor.succeeded(this);
    return true;
  }

  private async awaitPrerequisites(): Promise<void> {
    for (const writer of this.prerequisites) {
      // Taken out first, so that a store that comes during the wait puts it back.
      this.prerequisites.delete(writer);
      if (await writer.flush()) continue;
      this.prerequisites.add(writer);
      throw new Error(`${writer.name} has to be saved first`);
    }
  }

  private async read(): Promise<void> {
    const unread = this.db.data;
    await this.db.read();
    if (this.db.data === unread) {
      // The file has gone, perhaps with its whole folder.
      this.isDue ||= this.exists;
      return;
    }
    const theirs = this.db.data.data;
    if (this.exists) this.mergeIn(theirs, this.base);
    else this.replaceWith(theirs);
    this.lastKnown = theirs;
    this.base = theirs;
    // Unless we have changed something, write only if we add to theirs. Two instances would else answer each other for ever.
    const wanted = this.isDue ? this.current : this.kind.merge(theirs, this.current);
    this.isDue = this.adapter.needsRepair || this.asides.length > 0 || !isDeepStrictEqual(wanted, theirs);
  }

  /** True if that leaves anything to write. */
  private mergeIn(theirs: Data, base?: Data): boolean {
    const merged = this.kind.merge(this.current, theirs, base);
    const sides = isDeepStrictEqual(theirs, base) ? [] : [this.current, theirs];
    for (const data of sides)
      if (this.kind.loses?.(data, merged)) this.asides.push({ data, label: 'replaced' });
    return this.replaceWith(merged) || this.asides.length > 0;
  }

  private replaceWith(data: Data): boolean {
    if (isDeepStrictEqual(data, this.current)) return false;
    this.current = data;
    this.context.onTakenIn();
    return true;
  }

  private async write(): Promise<void> {
    // A store that comes during either wait can add to both lists.
    while (this.asides.length + this.prerequisites.size > 0) {
      for (const aside of this.asides) aside.name ??= await this.adapter.keepAside(aside.data, aside.label);
      this.asides.length = 0;
      await this.awaitPrerequisites();
    }

    const data = this.current;
    this.db.data = { data };
    await this.db.write();
    this.lastKnown = data;
    this.base = data;
    this.isDue = this.current !== data || this.asides.length + this.prerequisites.size > 0;
  }
}
