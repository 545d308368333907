import type { DesktopBridge, PlayerRecords, RecordsBridge, StoredRecords } from '../../model/records/bridge';
import type { ProfileEntry } from '../../model/records/Profile';
import { NO_PROGRESS, type Progress } from '../../model/records/Progress';
import type { Replay } from '../../model/records/Replay';
import type { SavedRun } from '../../model/records/SavedRun';
import { slotKey, slotOf, type SaveSlot } from '../../model/records/SaveSlot';
import { ScoreBook } from '../../model/records/ScoreBook';
import {
  DEFAULT_PLAYER_SETTINGS,
  splitSettings,
  type PlayerSettings,
  type Settings,
} from '../../model/records/Settings';

type Storage = RecordsBridge & Pick<DesktopBridge, 'backUp' | 'restore' | 'holdSave'>;

interface Copy extends Pick<PlayerRecords, 'saves' | 'progress'> {
  readonly playerSettings: StoredRecords['playerSettings'];
  readonly book: ScoreBook;
  readonly settings: Settings;
  readonly profiles: readonly ProfileEntry[];
  readonly profile: ProfileEntry;
}

/**
 * The page's copy of what is stored: the machine's records and the playing profile's.
 * A change shows here at once, and goes to the disk behind it.
 */
export class Records {
  private copy: Copy;
  private readonly listeners: (() => void)[] = [];
  /** Replaced with every change that is sent. */
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    stored: StoredRecords,
  ) {
    this.copy = copyOf(stored);
  }

  /** The listener hears of each `refresh`: another profile, a restore, or a merge from the disk. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Takes a fresh copy from the store. */
  async refresh(): Promise<void> {
    let stored: StoredRecords;
    let writes: Promise<unknown>;
    // An answer that crossed with a change of ours would hide that change.
    do {
      ({ writes } = this);
      stored = await this.storage.readRecords();
    } while (writes !== this.writes);
    this.copy = copyOf(stored);
    for (const listener of this.listeners) listener();
  }

  /** Resolves when every change so far has been written, or has failed and been reported. */
  async settled(): Promise<void> {
    await this.writes;
  }

  get settings(): Settings {
    return this.copy.settings;
  }

  /** A guest has the defaults. */
  settingsOf(profile: string | null): PlayerSettings {
    if (profile === this.profile.id) return this.settings;
    return this.copy.playerSettings[profile ?? ''] ?? DEFAULT_PLAYER_SETTINGS;
  }

  changeSettings(change: Partial<Settings>): void {
    this.update({ settings: { ...this.settings, ...change } });
    const { machine, player } = splitSettings(change);
    if (machine !== null) this.track(this.storage.storeSettings(machine));
    if (player !== null) this.track(this.storage.storeProfile(this.profile.id, { settings: player }));
  }

  /** Its `lastName` is the playing profile's. */
  get book(): ScoreBook {
    return this.copy.book;
  }

  changeScores<Result>(change: (book: ScoreBook) => Result): Result {
    const { book, storage } = this;
    const { scores: before, lastName } = book;
    const result = change(book);
    if (book.scores !== before) this.track(storage.storeScores({ before, after: book.scores }));
    if (book.lastName !== lastName)
      this.track(storage.storeProfile(this.profile.id, { lastName: book.lastName }));
    return result;
  }

  storeReplay(replay: Replay): void {
    this.track(this.storage.storeReplay(replay));
  }

  progressOf(game: string): Progress {
    return this.copy.progress[game] ?? NO_PROGRESS;
  }

  changeProgress(game: string, change: (progress: Progress) => Progress): void {
    const before = this.progressOf(game);
    const after = change(before);
    if (after === before) return;
    this.update({ progress: { ...this.copy.progress, [game]: after } });
    this.track(this.storage.storeProgress(this.profile.id, game, { before, after }));
  }

  /** For a change that only adds, and so needs no copy of that profile's progress. One that has been deleted gets nothing. */
  addProgress(profile: string, game: string, add: (progress: Progress) => Progress): void {
    if (profile === this.profile.id) return this.changeProgress(game, add);
    if (!this.profiles.some(({ id }) => id === profile)) return;
    this.track(this.storage.storeProgress(profile, game, { before: NO_PROGRESS, after: add(NO_PROGRESS) }));
  }

  saveIn(slot: SaveSlot): SavedRun | undefined {
    return this.copy.saves.find((save) => slotKey(save) === slotKey(slot));
  }

  /** Latest first. */
  savesOf(game: string): SavedRun[] {
    return this.copy.saves.filter((save) => save.game === game);
  }

  storeSave(save: SavedRun): void {
    this.update({ saves: [save, ...this.savesBeside(save)] });
    this.track(this.storage.storeSave(this.profile.id, save));
  }

  /** Between saves: it reaches the disk only if the system kills the page as it ends the app. */
  holdSave(save: SavedRun): void {
    this.storage.holdSave(this.profile.id, save);
  }

  /** Call it after storing the run's score and replay: the store deletes the file once those are on disk. */
  clearSave(slot: SaveSlot): void {
    this.update({ saves: this.savesBeside(slot) });
    this.track(this.storage.clearSave(this.profile.id, slotOf(slot)));
  }

  /** Sets aside a save that cannot be continued, and tells the player. Gives its good copy, if that takes its place. */
  async rejectSave(slot: SaveSlot, cause: string): Promise<SavedRun | null> {
    this.update({ saves: this.savesBeside(slot) });
    const copy = this.storage.rejectSave(this.profile.id, slotOf(slot), cause);
    this.track(copy);
    return this.refreshAfter(copy);
  }

  /** The store rejects a save that has crashed the game twice. */
  reportCrash(slot: SaveSlot): void {
    this.track(this.storage.reportCrash(this.profile.id, slotOf(slot)));
  }

  /** Oldest first. */
  get profiles(): readonly ProfileEntry[] {
    return this.copy.profiles;
  }

  /** Who is playing. */
  get profile(): ProfileEntry {
    return this.copy.profile;
  }

  /** Adds a profile and switches to it. This and the next two give the reason if it cannot be done, and else null. */
  addProfile(name: string): Promise<string | null> {
    return this.refreshAfter(this.storage.addProfile(name));
  }

  renameProfile(id: string, name: string): Promise<string | null> {
    return this.refreshAfter(this.storage.renameProfile(id, name));
  }

  /** If it is the playing one, the oldest plays in its place. */
  deleteProfile(id: string): Promise<string | null> {
    return this.refreshAfter(this.storage.deleteProfile(id));
  }

  switchProfile(id: string): Promise<void> {
    return this.refreshAfter(this.storage.switchProfile(id));
  }

  /** This and `restore` show a dialog and say how it went. False if cancelled, or failed. */
  backUp(): Promise<boolean> {
    return this.storage.backUp();
  }

  restore(): Promise<boolean> {
    return this.refreshAfter(this.storage.restore());
  }

  private async refreshAfter<Answer>(request: Promise<Answer>): Promise<Answer> {
    const answer = await request;
    await this.refresh();
    return answer;
  }

  private savesBeside(slot: SaveSlot): SavedRun[] {
    return this.copy.saves.filter((save) => slotKey(save) !== slotKey(slot));
  }

  private update(change: Partial<Copy>): void {
    this.copy = { ...this.copy, ...change };
  }

  private track(write: Promise<unknown>): void {
    this.writes = Promise.allSettled([this.writes, write]).then(() => undefined);
  }
}

function copyOf({
  scores,
  settings,
  profiles,
  playerSettings,
  player: { id, profile, saves, progress },
}: StoredRecords): Copy {
  return {
    book: new ScoreBook(scores, profile.lastName),
    settings: { ...settings, ...profile.settings },
    profiles,
    playerSettings,
    profile: { id, name: profile.name },
    saves,
    progress,
  };
}
