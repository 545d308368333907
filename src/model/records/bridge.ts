// All that the page and the main process say to each other. No message from the page holds a path.
import type { Progress } from './Progress';
import type { Replay } from './Replay';
import type { SavedRun } from './SavedRun';
import type { Scores } from './Scores';
import type { Settings } from './Settings';

/** What the command line asked for, already checked. */
export interface LaunchRequest {
  readonly game?: string;
  readonly mode?: string;
  readonly seed?: number;
}

export interface StoredRecords {
  readonly scores: Scores;
  readonly settings: Settings;
  /** By game id. */
  readonly saves: Readonly<Record<string, SavedRun>>;
  /** By game id. */
  readonly progress: Readonly<Record<string, Progress>>;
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
}

export interface Notice {
  /** A later notice on the same subject replaces this one. */
  readonly subject: string;
  readonly tone: 'problem' | 'news';
  readonly text: string;
}

export type DesktopMessage =
  | { readonly type: 'notice'; readonly notice: Notice }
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
 * The page's only way out, at `window.desktop`. Each `store…` resolves to true once the data is safely on disk.
 * False means that the player has been told why not, and that the main process keeps trying.
 */
export interface DesktopBridge {
  /** Messages are held back until this has been called, so the page subscribes first and misses none. */
  start(): Promise<Startup>;
  subscribe(listener: (message: DesktopMessage) => void): void;

  storeScores(scores: Scores): Promise<boolean>;
  storeSettings(settings: Settings): Promise<boolean>;
  storeProgress(game: string, progress: Progress): Promise<boolean>;
  /** Its id is its checksum. It is removed when its score leaves the top ten. */
  storeReplay(replay: Replay): Promise<boolean>;
  readReplay(id: string): Promise<Uint8Array>;
  /** Null clears the save, as soon as the scores are on disk. */
  storeSave(game: string, save: SavedRun | null): Promise<boolean>;
  /** Moves a save that the game cannot restore out of the way, keeping the file and telling the player. */
  setSaveAside(game: string, cause: string): Promise<void>;

  /** Shows the Open dialog. A choice comes back as a `file-opened` message. */
  chooseFile(): void;
  readFile(id: number): Promise<Uint8Array>;
  /** Shows the Save dialog. True once written; false if cancelled, or failed with a notice. */
  exportText(file: TextExport): Promise<boolean>;
  exportReplay(suggestedName: string, replay: Replay): Promise<boolean>;

  setFullScreen(on: boolean): void;
  /** Keeps the screen from dimming, as it would during play by gamepad. A reload or a crash turns this off. */
  keepAwake(on: boolean): void;
  quit(): void;
  readyToClose(): void;
  /** The other answer to `closing`: the player has to be asked something first. */
  stayOpen(): void;
}
