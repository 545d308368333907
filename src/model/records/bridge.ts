// All that the page and the main process say to each other. No message from the page holds a path.
import type { LevelFiles } from '../core/levels/LevelFiles';
import type { FileHandle } from '../core/levels/LevelReader';
import type { RunOptions } from '../core/RunOptions';
import type { Logbook } from './Logbook';
import type { Profile, ProfileEntry } from './Profile';
import type { Progress } from './Progress';
import type { Replay } from './Replay';
import type { SavedRun } from './SavedRun';
import type { SaveSlot } from './SaveSlot';
import type { Scorecard } from './Scorecard';
import type { Scores } from './Scores';
import type { MachineSettings } from './Settings';
import type { ShelfCard } from './ShelfCard';

export type { FileHandle, LevelFiles };

/** What the command line asked for, already checked. */
export interface LaunchRequest {
  readonly game?: string;
  readonly mode?: string;
  readonly seed?: number;
  readonly twoPlayers?: true;
  readonly options?: Partial<Pick<RunOptions, 'difficulty' | 'characters'>>;
}

/** A profile with all that it has earned. */
export interface PlayerRecords {
  readonly id: string;
  readonly profile: Profile;
  /** Latest first. */
  readonly saves: readonly SavedRun[];
  /** By game id. */
  readonly progress: Readonly<Record<string, Progress>>;
}

export interface StoredRecords {
  readonly scores: Scores;
  readonly settings: MachineSettings;
  /** Oldest first. */
  readonly profiles: readonly ProfileEntry[];
  /** Every profile's, by id, since any of them may take a seat. */
  readonly playerSettings: Readonly<Record<string, Profile['settings']>>;
  /** The one who is playing. */
  readonly player: PlayerRecords;
}

/** The store applies the difference between the two, so a page whose copy is stale undoes nothing. */
export interface Change<Data> {
  readonly before: Data;
  readonly after: Data;
}

export interface ProfileChange {
  readonly lastName?: string | undefined;
  readonly settings?: Partial<Profile['settings']>;
}

export interface Startup {
  /** Empty when the page has been loaded again after a crash. */
  readonly launch: LaunchRequest;
  readonly records: StoredRecords;
  readonly fullScreen: boolean;
}

interface OfferedFile {
  /** What `readFile` takes. */
  readonly id: number;
  /** From the folder, with forward slashes: `scene.csv`, `building/mill.png`. */
  readonly name: string;
  readonly bytes: number;
}

/** A file or folder that the player opened, and what lies beside it, since a level may be several files. */
export interface FileOffer {
  readonly folderName: string;
  /** The name of the file that was picked, which is among `files`; null when the folder itself was. */
  readonly chosen: string | null;
  readonly files: readonly OfferedFile[];
  /** The names of the links that were passed over. */
  readonly links?: readonly string[];
  readonly handle?: FileHandle;
  /** Changes whenever one of the files does. */
  readonly stamp?: string;
}

/** A level on the shelf. */
export interface ShelfListing {
  readonly id: string;
  /** Null if it is missing or damaged. */
  readonly card: ShelfCard | null;
  /** The player's own file or folder that it was opened from, or saved to. */
  readonly handle: FileHandle | null;
}

export interface Notice {
  /** A later notice on the same subject replaces this one. */
  readonly subject: string;
  readonly tone: 'problem' | 'news';
  readonly text: string;
}

export type DesktopMessage =
  | { readonly type: 'notice'; readonly notice: Notice }
  /** The store has taken something in from the disk or a backup. The page calls `readRecords`. */
  | { readonly type: 'records-changed' }
  /** The window lost the focus, or was hidden or minimised. */
  | { readonly type: 'away'; readonly hidden: boolean }
  | { readonly type: 'back' }
  | { readonly type: 'full-screen'; readonly on: boolean }
  | { readonly type: 'file-opened'; readonly offer: FileOffer }
  /** The window is about to close. The page stores what it has, then calls `readyToClose`. */
  | { readonly type: 'closing' };

/** A text file for the player to put where they like. */
interface TextExport {
  readonly suggestedName: string;
  readonly text: string;
}

/**
 * The page's way to the store. Each `store…` resolves to true once the data is safely on disk.
 * False means that the player has been told why not, and that the main process keeps trying.
 */
export interface RecordsBridge {
  /** It shows every change that was sent before it. */
  readRecords(): Promise<StoredRecords>;

  storeScores(change: Change<Scores>): Promise<boolean>;
  storeSettings(change: Partial<MachineSettings>): Promise<boolean>;
  /** It is stored under its id, and removed when its score leaves the top ten. */
  storeReplay(replay: Replay): Promise<boolean>;
  readReplay(id: string): Promise<Uint8Array>;

  storeProfile(profile: string, change: ProfileChange): Promise<boolean>;
  storeProgress(profile: string, game: string, change: Change<Progress>): Promise<boolean>;
  storeSave(profile: string, save: SavedRun): Promise<boolean>;
  /** The file goes once the scores and replays that were sent before are on disk. */
  clearSave(profile: string, slot: SaveSlot): Promise<boolean>;
  /** For a save that cannot be continued. Gives its good copy if that differs; else it is set aside. The player is told. */
  rejectSave(profile: string, slot: SaveSlot, cause: string): Promise<SavedRun | null>;
  /** A save that crashes the game a second time, with no play saved between, is rejected. */
  reportCrash(profile: string, slot: SaveSlot): Promise<void>;

  /** These three resolve to why it could not be done, or to null. A profile that is added is the playing one. */
  addProfile(name: string): Promise<string | null>;
  renameProfile(profile: string, name: string): Promise<string | null>;
  deleteProfile(profile: string): Promise<string | null>;
  switchProfile(profile: string): Promise<void>;
}

/** The page's way to the shelf, and to the files of a level that is being edited. After false or null, the player has been told why. */
export interface WorkshopBridge {
  readShelf(): Promise<ShelfListing[]>;
  /** The bytes of its pack. */
  readLevel(id: string): Promise<Uint8Array>;
  /** With no pack, the one that is there stays. */
  storeLevel(listing: ShelfListing, pack: Uint8Array | null): Promise<boolean>;
  /** A level is set aside, so that `restoreLevel` can bring it back. A draft is deleted. */
  removeLevel(id: string): Promise<boolean>;
  restoreLevel(id: string): Promise<boolean>;
  exportLevel(name: string, pack: Uint8Array): Promise<boolean>;

  /** The files as they are now. Null, with no message, if they have gone. */
  reopen(handle: number): Promise<FileOffer | null>;
  /** With no handle it shows the Save dialog, and gives null if that is cancelled. Several files go in a new folder. */
  saveFiles(files: LevelFiles, handle: number | null): Promise<FileHandle | null>;
  /** In the system's file manager. */
  showFiles(handle: number): void;
}

/** The page's way to the Pentathlon's results. A stored scorecard is read by `readReplay`. */
export interface PentathlonBridge {
  /** Every profile's, by id. */
  readLogbooks(): Promise<Record<string, Logbook>>;
  /** Stores the scorecard under the id, and then adds the entries that name it to the profile's logbook. */
  storeScorecard(profile: string, id: string, card: Scorecard, entries: Logbook): Promise<boolean>;
  exportScorecard(suggestedName: string, card: Scorecard): Promise<boolean>;
  /** To the system's clipboard. */
  copyText(text: string): void;
}

/** The page's only way out, at `window.desktop`. */
export interface DesktopBridge extends RecordsBridge, WorkshopBridge, PentathlonBridge {
  /** Messages are held back until this has been called, so the page subscribes first and misses none. */
  start(): Promise<Startup>;
  subscribe(listener: (message: DesktopMessage) => void): void;

  /** These two show a dialog, and tell the player how it went. False if cancelled, or failed. */
  backUp(): Promise<boolean>;
  restore(): Promise<boolean>;

  /** Shows the Open dialog. A choice comes back as a `file-opened` message. */
  chooseFile(): void;
  readFile(id: number): Promise<Uint8Array>;
  /** Shows the Save dialog. True once written; false if cancelled, or failed with a notice. */
  exportText(file: TextExport): Promise<boolean>;
  exportReplay(suggestedName: string, replay: Replay): Promise<boolean>;

  /** Kept in memory, and stored only if the app has to close when the page can no longer save. */
  holdSave(profile: string, save: SavedRun): void;

  setFullScreen(on: boolean): void;
  /** Keeps the screen from dimming, as it would during play by gamepad. A reload or a crash turns this off. */
  keepAwake(on: boolean): void;
  quit(): void;
  readyToClose(): void;
  /** The other answer to `closing`: the player has to be asked something first. */
  stayOpen(): void;
}
