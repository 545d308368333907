import { Low } from 'lowdb';
import { causeOf } from '../files/fileErrors';
import { DurableAdapter, type Box, type RecordKind } from './DurableAdapter';
import { unusableSaveNotice, type Notify } from './notices';
import type { WriteMonitor, Writer } from './WriteMonitor';

/** One file's data in memory. Its writes run one at a time, and changes made during one share the next. */
export class StoredRecord<Data> {
  private readonly adapter: DurableAdapter<Data>;
  private readonly db: Low<Box<Data>>;
  /** The box that the disk holds; any other in `db` is still to be written. */
  private written: Box<Data> | undefined;
  private lastWrite = Promise.resolve(true);
  private waitingWrite: Promise<boolean> | undefined;
  private prerequisite: Writer | undefined;

  constructor(
    folder: string,
    private readonly kind: RecordKind<Data>,
    private readonly notify: Notify,
    private readonly monitor: WriteMonitor,
  ) {
    this.adapter = new DurableAdapter(folder, kind, notify);
    this.db = new Low(this.adapter, { data: kind.initial });
    this.written = this.db.data;
  }

  get data(): Data {
    return this.db.data.data;
  }

  get name(): string {
    return this.adapter.name;
  }

  async load(): Promise<void> {
    await this.db.read();
    if (this.adapter.needsRepair) await this.flush();
    else this.written = this.db.data;
  }

  /**
   * True once the data is on disk. After false it stays in memory and is tried again.
   * With a `prerequisite`, it is not written until that has been.
   */
  store(data: Data, prerequisite?: Writer): Promise<boolean> {
    this.db.data = { data };
    this.prerequisite = prerequisite;
    return this.flush();
  }

  /** For data from outside. It throws rather than write what could not be read back. */
  storeChecked(data: unknown): Promise<boolean> {
    return this.store(this.kind.format.schema.parse(data));
  }

  /** Keeps the file under another name, tells the player why, and starts afresh. */
  async setAside(cause: string): Promise<void> {
    this.notify(unusableSaveNotice(this.name, cause, this.adapter.setAside()));
    await this.store(this.kind.initial);
  }

  flush(): Promise<boolean> {
    this.waitingWrite ??= this.lastWrite.then(() => {
      this.waitingWrite = undefined;
      return this.write();
    });
    this.lastWrite = this.waitingWrite;
    return this.waitingWrite;
  }

  private async write(): Promise<boolean> {
    if (this.db.data === this.written) return true;
    const { prerequisite } = this;
    if (prerequisite !== undefined && !(await prerequisite.flush())) {
      this.monitor.failed(this, `${prerequisite.name} has to be saved first`);
      return false;
    }
    const box = this.db.data;
    try {
      await this.db.write();
    } catch (error) {
      this.monitor.failed(this, causeOf(error));
      return false;
    }
    this.written = box;
    this.monitor.succeeded(this);
    return true;
  }
}
