import type { CheckedSave } from '../../src/model/records/SavedRun';
import type { SaveSlot } from '../../src/model/records/SaveSlot';
import { saveKind } from './kinds';
import { unusableSaveNotice } from './notices';
import { RecordFolder } from './RecordFolder';
import type { StoreContext, StoredRecord } from './StoredRecord';
import { isSameMoment, isSameRun, runOf, saveNameOf, type StoredSave } from './StoredSave';
import type { Writer } from './WriteMonitor';

type SaveRecord = StoredRecord<StoredSave | null>;

const CRASHES_TO_REJECT = 2;

/** One profile's saves: a file for each game, mode and level. */
export class Saves {
  readonly files: RecordFolder<StoredSave | null>;
  /** When the page last stored to each. A save of any other time has come from outside since. */
  private readonly pageTimes = new Map<SaveRecord, string>();

  constructor(
    private readonly context: StoreContext,
    place: string,
  ) {
    this.files = new RecordFolder(context, place, (stem, name) =>
      saveKind(stem, (save) => (saveNameOf(save) === name ? undefined : 'mode')),
    );
  }

  /** Latest first. */
  get all(): StoredSave[] {
    return this.files.entries
      .flatMap(([, save]) => save ?? [])
      .sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
  }

  recordOf(slot: SaveSlot): SaveRecord {
    return this.files.record(saveNameOf(slot));
  }

  /** Now, or later than every save if the clock has been put back. */
  nextTime(): string {
    const [latest] = this.all;
    return new Date(Math.max(Date.now(), latest ? Date.parse(latest.savedAt) + 1 : 0)).toISOString();
  }

  store(run: CheckedSave): Promise<boolean> {
    const record = this.claim(run);
    const crashes = record.data !== null && isSameMoment(record.data, run) ? record.data.crashes : 0;
    const savedAt = this.nextTime();
    this.pageTimes.set(record, savedAt);
    return record.store({ ...run, savedAt, crashes });
  }

  /** The file goes once `first` are on disk: a full disk or a crash must not take both a run and its score. */
  clear(slot: SaveSlot, ...first: Writer[]): Promise<boolean> {
    return this.claim(slot).store(null, ...first);
  }

  /** Sets the save aside, tells the player why, and puts its good copy in its place if that differs. */
  async reject(slot: SaveSlot, cause: string): Promise<CheckedSave | null> {
    const record = this.recordOf(slot);
    const { data: save } = record;
    if (save === null) return null;

    const fallback = record.takeFallback();
    const copy =
      fallback && !isSameRun(fallback, save) ? { ...fallback, savedAt: save.savedAt, crashes: 0 } : null;
    const kept = record.keepAside('unusable');
    await record.store(copy);
    this.context.notify(unusableSaveNotice(record.name, cause, kept.name, copy !== null));
    this.context.onTakenIn();
    return copy && runOf(copy);
  }

  async countCrash(slot: SaveSlot): Promise<void> {
    const record = this.recordOf(slot);
    if (record.data === null) return;
    const crashes = record.data.crashes + 1;
    if (crashes < CRASHES_TO_REJECT) await record.store({ ...record.data, crashes });
    else await this.reject(slot, 'it crashed the game twice');
  }

  /** The slot's record, for the page to write over. A save that came in behind the running game is kept. */
  private claim(slot: SaveSlot): SaveRecord {
    const record = this.recordOf(slot);
    const pageTime = this.pageTimes.get(record);
    this.pageTimes.delete(record);
    if (record.data !== null && pageTime !== undefined && record.data.savedAt !== pageTime) {
      record.keepAside('replaced');
    }
    return record;
  }
}
