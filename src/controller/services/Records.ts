import type { DesktopBridge, StoredRecords } from '../../model/records/bridge';
import { NO_PROGRESS, type Progress } from '../../model/records/Progress';
import type { Replay } from '../../model/records/Replay';
import type { SavedRun } from '../../model/records/SavedRun';
import { ScoreBook } from '../../model/records/ScoreBook';
import type { Settings } from '../../model/records/Settings';

type Storage = Pick<
  DesktopBridge,
  'storeScores' | 'storeSettings' | 'storeProgress' | 'storeReplay' | 'storeSave' | 'setSaveAside'
>;

/** The page's copy of what is stored. A change shows here at once, and goes to the disk behind it. */
export class Records {
  readonly book: ScoreBook;
  private currentSettings: Settings;
  private readonly saves: Map<string, SavedRun>;
  private readonly progress: Map<string, Progress>;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    stored: StoredRecords,
  ) {
    this.book = new ScoreBook(stored.scores);
    this.currentSettings = stored.settings;
    this.saves = new Map(Object.entries(stored.saves));
    this.progress = new Map(Object.entries(stored.progress));
  }

  get settings(): Settings {
    return this.currentSettings;
  }

  changeSettings(change: Partial<Settings>): void {
    this.currentSettings = { ...this.currentSettings, ...change };
    this.track(this.storage.storeSettings(this.currentSettings));
  }

  changeScores<Result>(change: (book: ScoreBook) => Result): Result {
    const result = change(this.book);
    this.track(this.storage.storeScores(this.book.scores));
    return result;
  }

  storeReplay(replay: Replay): void {
    this.track(this.storage.storeReplay(replay));
  }

  progressOf(game: string): Progress {
    return this.progress.get(game) ?? NO_PROGRESS;
  }

  changeProgress(game: string, change: (progress: Progress) => Progress): void {
    const progress = change(this.progressOf(game));
    if (progress === this.progressOf(game)) return;
    this.progress.set(game, progress);
    this.track(this.storage.storeProgress(game, progress));
  }

  saveOf(game: string): SavedRun | undefined {
    return this.saves.get(game);
  }

  storeSave(save: SavedRun): void {
    this.saves.set(save.game, save);
    this.track(this.storage.storeSave(save.game, save));
  }

  /** The file goes after the writes before it, so that a crash cannot take both a run and its score or replay. */
  clearSave(game: string): void {
    this.saves.delete(game);
    this.track(this.deleteSaveFile(game));
  }

  setSaveAside(game: string, cause: string): void {
    this.saves.delete(game);
    this.track(this.storage.setSaveAside(game, cause));
  }

  /** Resolves when every change so far has been written, or has failed and been reported. */
  async settled(): Promise<void> {
    await this.writes;
  }

  private async deleteSaveFile(game: string): Promise<void> {
    await this.writes;
    // Meanwhile a new run may have been saved in its place.
    if (!this.saves.has(game)) await this.storage.storeSave(game, null);
  }

  private track(write: Promise<unknown>): void {
    this.writes = Promise.allSettled([this.writes, write]).then(() => undefined);
  }
}
