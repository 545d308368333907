import type { LevelData } from '../GameRules';
import type { JsonObject } from '../Json';

export interface SourceFile {
  /** From the folder, with forward slashes: `scene.csv`, `building/mill.png`. */
  readonly name: string;
  /** Known before reading, so that a file over a limit can be refused at once. */
  readonly bytes: number;
  read(): Promise<Uint8Array>;
}

/** Stands for a file or folder that the player has picked. The page never learns where it is. */
export interface FileHandle {
  readonly id: number;
  readonly name: string;
}

/** What a player opened, and what lies beside it. Nothing outside that folder can be reached. */
export interface LevelSource {
  readonly folderName: string;
  /** Null when the folder itself was opened. */
  readonly chosen: SourceFile | null;
  readonly files: readonly SourceFile[];
  /** The names of the links among them, to files or folders. None is followed, so a reader that misses one warns of it. */
  readonly links?: readonly string[];
  /** For saving back to it, in the app. */
  readonly handle?: FileHandle;
}

/** The first few thousand bytes of a file, and the same as text. */
export interface FileOpening {
  readonly bytes: Uint8Array;
  readonly text: string;
}

export interface ReadLevel {
  readonly level: LevelData;
  readonly warnings: readonly string[];
  /** The names of all the files that it was read from, if that is more than the chosen one. A pack holds these. */
  readonly parts?: readonly string[];
  /** If not the reader's usual one. */
  readonly kind?: string;
  /** If its files say. */
  readonly author?: string;
  /** What `cli check` prints. It may take a while, so play never asks for it. */
  facts(): JsonObject;
}

/** Turns one kind of file into a level of one game. */
export interface LevelReader {
  /** Such as `map`. */
  readonly kind: string;
  /** For the message when no reader wants a file, such as "a map (.txt)". */
  readonly description: string;
  /** The mode that an opened level is played in. */
  readonly mode: string;
  /** By names alone. Readers that are sure come first. `maybe` is for a file that could be another game's, such as any .csv. */
  claims(source: LevelSource): 'surely' | 'maybe' | 'no';
  /** Whether a file's content is of this kind, whatever its name, and even if it has mistakes. */
  recognises?(opening: FileOpening): boolean;
  /** Rejects with a message that names the file, the place in it, and the cause. */
  read(source: LevelSource): Promise<ReadLevel>;
}
