import path from 'node:path';
import type { StoredRecords } from '../../src/model/records/bridge';
import type { Progress } from '../../src/model/records/Progress';
import type { SavedRun } from '../../src/model/records/SavedRun';
import type { Scores } from '../../src/model/records/Scores';
import type { Settings } from '../../src/model/records/Settings';
import { removeUnfinishedFiles } from '../files/writeDurably';
import type { WindowState } from '../window/WindowState';
import type { RecordKind } from './DurableAdapter';
import { progressKind, saveKind, SCORES, SETTINGS, SUBFOLDERS, WINDOW } from './kinds';
import type { Notify } from './notices';
import { ReplayShelf } from './ReplayShelf';
import { StoredRecord } from './StoredRecord';
import { WriteMonitor } from './WriteMonitor';

interface GameRecords {
  readonly save: StoredRecord<SavedRun | null>;
  readonly progress: StoredRecord<Progress>;
}

export interface UnwrittenFile {
  readonly name: string;
  readonly cause: string;
}

/** Every file in a data folder. Nothing may be stored until its loading has finished. */
export class RecordStore {
  readonly scores: StoredRecord<Scores>;
  readonly settings: StoredRecord<Settings>;
  readonly window: StoredRecord<WindowState>;
  readonly replays: ReplayShelf;
  /** Settles before `loaded`, so that the window can open while the rest is read. */
  readonly windowLoaded: Promise<void>;
  readonly loaded: Promise<unknown>;
  private readonly games: ReadonlyMap<string, GameRecords>;
  private readonly monitor: WriteMonitor;

  constructor(folder: string, gameIds: readonly string[], notify: Notify) {
    this.monitor = new WriteMonitor(notify);
    const record = <Data>(kind: RecordKind<Data>): StoredRecord<Data> =>
      new StoredRecord(folder, kind, notify, this.monitor);
    this.scores = record(SCORES);
    this.settings = record(SETTINGS);
    this.replays = new ReplayShelf(folder, this.monitor);
    // Failing to store the window's size must not use up the one warning that a score needs.
    this.window = new StoredRecord(folder, WINDOW, notify, new WriteMonitor(() => {}));
    this.games = new Map(
      gameIds.map((id) => [id, { save: record(saveKind(id)), progress: record(progressKind(id)) }]),
    );

    for (const name of ['.', ...SUBFOLDERS]) removeUnfinishedFiles(path.join(folder, name));
    this.windowLoaded = this.window.load();
    this.loaded = this.windowLoaded.then(() => Promise.all(this.playerRecords().map((each) => each.load())));
  }

  /** For scores from outside. Once they are on disk, the replays of those that have left are cleared away. */
  async storeScores(scores: unknown): Promise<boolean> {
    const before = this.scores.data;
    const stored = await this.scores.storeChecked(scores);
    if (stored) await this.replays.removeDeparted(before, this.scores.data);
    return stored;
  }

  /** For a save from outside. Null clears it, once the scores are on disk: a full disk must not take both a run and its score. */
  storeSave(id: string, save: unknown): Promise<boolean> {
    const record = this.game(id).save;
    return save === null ? record.store(null, this.scores) : record.storeChecked(save);
  }

  game(id: string): GameRecords {
    const records = this.games.get(id);
    if (records === undefined) throw new Error(`There is no game "${id}".`);
    return records;
  }

  records(): StoredRecords {
    const saves: Record<string, SavedRun> = {};
    const progress: Record<string, Progress> = {};
    for (const [id, game] of this.games) {
      if (game.save.data !== null) saves[id] = game.save.data;
      progress[id] = game.progress.data;
    }
    return { scores: this.scores.data, settings: this.settings.data, saves, progress };
  }

  /** Tries every outstanding write once more, and lists what the player would lose by quitting now. */
  async flush(): Promise<UnwrittenFile[]> {
    await this.loaded;
    const records = [...this.playerRecords(), this.replays];
    await Promise.all([this.window, ...records].map((record) => record.flush()));
    return records.flatMap((record) => {
      const cause = this.monitor.causeFor(record);
      return cause === undefined ? [] : [{ name: record.name, cause }];
    });
  }

  private playerRecords(): Pick<StoredRecord<unknown>, 'name' | 'load' | 'flush'>[] {
    const perGame = [...this.games.values()].flatMap(({ save, progress }) => [save, progress]);
    return [this.scores, this.settings, ...perGame];
  }
}
