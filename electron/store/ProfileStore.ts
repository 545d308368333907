import path from 'node:path';
import type { Change, PlayerRecords, ProfileChange } from '../../src/model/records/bridge';
import { mergeLogbooks, type Logbook } from '../../src/model/records/Logbook';
import type { Profile } from '../../src/model/records/Profile';
import type { Progress } from '../../src/model/records/Progress';
import type { CheckedSave } from '../../src/model/records/SavedRun';
import { removeUnfinishedFiles } from '../files/writeDurably';
import { logbookKind, profileKind, progressKind } from './kinds';
import { RecordFolder } from './RecordFolder';
import { Saves } from './Saves';
import { StoredRecord, type StoreContext } from './StoredRecord';
import { runOf } from './StoredSave';
import type { Writer } from './WriteMonitor';

export const PROFILES_FOLDER = 'profiles';

/** The files of one profile, which share a folder that is named by its id. */
export class ProfileStore {
  readonly place: string;
  readonly profile: StoredRecord<Profile>;
  readonly progress: RecordFolder<Progress>;
  readonly saves: Saves;
  readonly logbook: StoredRecord<Logbook>;

  constructor(
    context: StoreContext,
    readonly id: string,
    /** What it is until a file says otherwise. */
    initial: Profile,
  ) {
    this.place = `${PROFILES_FOLDER}/${id}`;
    removeUnfinishedFiles(path.join(context.folder, this.place));
    this.profile = new StoredRecord(context, profileKind(`${this.place}/profile`, initial));
    this.progress = new RecordFolder(context, `${this.place}/progress`, progressKind);
    this.saves = new Saves(context, `${this.place}/saves`);
    this.logbook = new StoredRecord(context, logbookKind(`${this.place}/pentathlon`));
  }

  get name(): string {
    return this.profile.data.name;
  }

  records(): PlayerRecords {
    return {
      id: this.id,
      profile: this.profile.data,
      saves: this.saves.all.map(runOf),
      progress: Object.fromEntries(this.progress.entries),
    };
  }

  change({ lastName, settings }: ProfileChange): Promise<boolean> {
    const { data } = this.profile;
    return this.profile.store({
      ...data,
      lastName: lastName ?? data.lastName,
      settings: { ...data.settings, ...settings },
    });
  }

  changeProgress(game: string, change: Change<Progress>): Promise<boolean> {
    void this.establish();
    return this.progress.record(game).apply(change);
  }

  storeSave(save: CheckedSave): Promise<boolean> {
    void this.establish();
    return this.saves.store(save);
  }

  /** It is not written until the scorecards that it names have been. */
  addToLogbook(entries: Logbook, scorecards: Writer): Promise<boolean> {
    void this.establish();
    return this.logbook.store(mergeLogbooks(entries, this.logbook.data), scorecards);
  }

  /** The first profile has no file until there is a reason for one, so that a first launch writes nothing. */
  async establish(): Promise<boolean> {
    return this.profile.exists || this.profile.store({ ...this.profile.data });
  }

  /** True if all of it is on disk. */
  async flush(): Promise<boolean> {
    return (await Promise.all(this.files().map((record) => record.flush()))).every(Boolean);
  }

  close(): void {
    for (const record of this.files()) record.close();
  }

  private files(): Pick<StoredRecord<unknown>, 'flush' | 'close'>[] {
    return [this.profile, this.logbook, ...this.progress.list(), ...this.saves.files.list()];
  }
}
