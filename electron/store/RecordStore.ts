import path from 'node:path';
import type { Change, ProfileChange, StoredRecords } from '../../src/model/records/bridge';
import { finishName } from '../../src/model/records/names';
import type { SaveSlot } from '../../src/model/records/SaveSlot';
import type { Scores } from '../../src/model/records/Scores';
import type { MachineSettings, StoredSettings } from '../../src/model/records/Settings';
import { removeUnfinishedFiles } from '../files/writeDurably';
import type { CatalogueEntry } from '../launch/catalogue';
import type { WindowState } from '../window/WindowState';
import { SCORES, SETTINGS, WINDOW } from './kinds';
import { OLD_FOLDERS, OldLayout } from './migration/OldLayout';
import { UnclaimedFields } from './migration/UnclaimedFields';
import { newProfileNotice, type Notify } from './notices';
import { Profiles } from './Profiles';
import { REPLAY_FOLDER, ReplayFolder } from './ReplayFolder';
import { SHELF_FOLDER, ShelfFolder } from './ShelfFolder';
import { StoredRecord, type StoreContext } from './StoredRecord';
import { WriteMonitor, type UnwrittenFile } from './WriteMonitor';

export type { UnwrittenFile };

const WATCH_INTERVAL_MS = 2000;

export interface StoreOptions {
  readonly folder: string;
  readonly games: readonly Pick<CatalogueEntry, 'id' | 'modes'>[];
  /** Who is to play, by name. They are added if they are new. */
  readonly profile?: string | undefined;
  readonly notify: Notify;
  /** Called when the records have changed by any hand but the page's. */
  readonly onChange?: () => void;
}

/** Every file in a data folder. Nothing may be stored until its loading has finished. */
export class RecordStore {
  readonly scores: StoredRecord<Scores>;
  readonly settings: StoredRecord<StoredSettings>;
  readonly window: StoredRecord<WindowState>;
  readonly replays: ReplayFolder;
  readonly shelf: ShelfFolder;
  readonly profiles: Profiles;
  /** Settles before `loaded`, so that the window can open while the rest is read. */
  readonly windowLoaded: Promise<unknown>;
  readonly loaded: Promise<void>;

  private readonly context: StoreContext;
  private readonly oldLayout: OldLayout;
  private readonly unclaimed: UnclaimedFields;
  private isLoaded = false;
  private lastFlush: Promise<unknown>;

  constructor({ folder, games, profile, notify, onChange }: StoreOptions) {
    const onTakenIn = (): void => (this.isLoaded ? onChange?.() : undefined);
    const context = {
      folder,
      notify,
      monitor: new WriteMonitor(notify),
      isLoaded: () => this.isLoaded,
      onTakenIn,
    };
    this.context = context;
    this.scores = new StoredRecord(context, SCORES);
    this.settings = new StoredRecord(context, SETTINGS);
    // Failing to store the window's size must not use up the one warning that a score needs.
    this.window = new StoredRecord(
      { ...context, monitor: new WriteMonitor(() => {}), onTakenIn() {} },
      WINDOW,
    );
    this.replays = new ReplayFolder(context);
    this.shelf = new ShelfFolder(folder);
    this.profiles = new Profiles(context, this.settings);
    this.oldLayout = new OldLayout(context, this.profiles, games);
    this.unclaimed = new UnclaimedFields(this.scores, this.settings, this.replays, this.profiles);

    for (const name of ['.', REPLAY_FOLDER, SHELF_FOLDER, ...OLD_FOLDERS])
      removeUnfinishedFiles(path.join(folder, name));
    this.windowLoaded = this.window.flush();
    this.loaded = this.windowLoaded.then(() => this.load(profile));
    this.lastFlush = this.loaded;
  }

  records(): StoredRecords {
    const { profile: _profile, unclaimed: _unclaimed, ...settings } = this.settings.data;
    const player = this.profiles.playing.records();
    return {
      scores: { tables: this.scores.data.tables },
      settings,
      profiles: this.profiles.entries,
      playerSettings: Object.fromEntries(
        this.profiles.all.map(({ id, profile }) => [id, profile.data.settings]),
      ),
      player,
    };
  }

  /** Once the scores are on disk, the replays of those that have left are cleared away. */
  changeScores(change: Change<Scores>): Promise<boolean> {
    const before = this.scores.data;
    void this.scores.apply(change);
    this.replays.noteDepartures(before, this.scores.data);
    return this.flushScores();
  }

  changeSettings(change: Partial<MachineSettings>): Promise<boolean> {
    return this.settings.store({ ...this.settings.data, ...change });
  }

  changeProfile(id: string, change: ProfileChange): Promise<boolean> {
    // Until someone has played, settings.json names no one.
    if (this.settings.data.profile === null) this.profiles.switchTo(this.profiles.playing.id);
    return this.profiles.byId(id).change(change);
  }

  clearSave(profile: string, slot: SaveSlot): Promise<boolean> {
    // The replay has its turn first, but only the score holds the save back.
    const replays = { name: this.replays.name, flush: () => this.replays.flush().then(() => true) };
    return this.profiles.byId(profile).saves.clear(slot, this.scores, replays);
  }

  /** From now on, failed writes are tried again and changes on disk are taken in, without being asked. */
  watch(): void {
    setTimeout(() => void this.flush().finally(() => this.watch()), WATCH_INTERVAL_MS).unref();
  }

  /** Brings memory and the disk in step, and lists what the player would lose by quitting now. */
  flush(): Promise<UnwrittenFile[]> {
    const flush = this.lastFlush.then(() => this.synchronise());
    this.lastFlush = Promise.allSettled([flush]);
    return flush.then(() => this.context.monitor.unwritten);
  }

  private async load(profile: string | undefined): Promise<void> {
    await this.synchronise();
    if (profile !== undefined) this.choose(finishName(profile));
    this.isLoaded = true;
  }

  private choose(name: string): void {
    const known = this.profiles.named(name);
    if (known === undefined) this.context.notify(newProfileNotice(name, this.profiles.add(name)));
    else this.profiles.switchTo(known.id);
  }

  private async synchronise(): Promise<void> {
    await Promise.all([
      this.flushScores(),
      this.settings.flush(),
      this.profiles.flush(),
      this.window.flush(),
      this.shelf.settled,
    ]);
    await this.oldLayout.takeIn();
    if (await this.unclaimed.handOver()) this.context.onTakenIn();
    await this.replays.flush();
  }

  private async flushScores(): Promise<boolean> {
    const isWritten = await this.scores.flush();
    if (isWritten) await this.replays.removeDeparted(this.scores.written);
    return isWritten;
  }
}
