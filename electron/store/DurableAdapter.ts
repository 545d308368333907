import type { Adapter } from 'lowdb';
import { currentVersion } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { MirroredFile } from './MirroredFile';
import { damagedNotice, missingNotice, newerNotice, unreadableNotice, type Notify } from './notices';
import type { FileReading } from './readRecordFile';

export interface RecordKind<Data> {
  /** The file's place in the data folder, without `.json`. */
  readonly stem: string;
  readonly format: RecordFormat<Data>;
  /** What the record holds when it has no file. Null, for a save, is also how it is cleared. */
  readonly initial: Data;
  /** Joins a side file's data to the main file's. Without it, the side file's wins. */
  readonly merge?: (earlier: Data, later: Data) => Data;
}

/** lowdb will not write null, which a cleared save is, so the data travels in a box. */
export interface Box<Data> {
  readonly data: Data;
}

/**
 * lowdb's way to the disk. It never overwrites what it could not understand: a damaged file is set aside, and while
 * the main file is from a newer version or unreadable, a side file stands in for it and is merged back later.
 */
export class DurableAdapter<Data> implements Adapter<Box<Data>> {
  /** True when `read` has recovered data that the disk does not yet hold where it belongs. */
  needsRepair = false;
  private readonly main: MirroredFile<Data>;
  private target: MirroredFile<Data>;
  private mergedSides: MirroredFile<Data>[] = [];

  constructor(
    private readonly folder: string,
    private readonly kind: RecordKind<Data>,
    private readonly notify: Notify,
  ) {
    this.main = new MirroredFile(folder, kind.stem, kind.format);
    this.target = this.main;
  }

  get name(): string {
    return this.target.name;
  }

  async read(): Promise<Box<Data> | null> {
    const [file, copy] = this.main.read();
    if (file.kind !== 'newer' && file.kind !== 'unreadable') {
      return this.mergeSideFiles(this.recover(this.main, file, copy));
    }

    const side = this.sideFile(currentVersion(this.kind.format));
    this.target = side;
    this.notify(
      file.kind === 'newer'
        ? newerNotice(this.main.name, side.name)
        : unreadableNotice(this.main.name, file.cause, side.name),
    );
    return this.recover(side, ...side.read()) ?? boxed(copy);
  }

  async write({ data }: Box<Data>): Promise<void> {
    // A side file has to record that it is clear, or the main file's good copy would show through.
    if (data === null && this.target === this.main) await this.main.remove();
    else await this.target.write(data);
    for (const side of this.mergedSides) await side.remove();
    this.mergedSides = [];
  }

  /** Returns the name that the file is kept under. */
  setAside(): string | undefined {
    return this.target.setAside(this.target.name, 'unusable');
  }

  /** Takes the best of a file and its copy, and moves aside whatever a write must not replace. */
  private recover(
    pair: MirroredFile<Data>,
    file: FileReading<Data>,
    copy: FileReading<Data>,
  ): Box<Data> | null {
    const copyKeptAs = isBad(copy) ? pair.setAside(pair.copyName, 'damaged') : undefined;
    if (file.kind === 'sound') return boxed(file);

    const restored = copy.kind === 'sound';
    this.needsRepair ||= restored;
    const keptAs = isBad(file) ? pair.setAside(pair.name, 'damaged') : undefined;
    if (file.kind === 'damaged') {
      this.notify(damagedNotice(pair.name, file.cause, keptAs, restored));
    } else if (restored) {
      this.notify(missingNotice(pair.name, pair.copyName));
    } else if (copyKeptAs !== undefined) {
      this.notify(damagedNotice(pair.copyName, 'could not be used', copyKeptAs, false));
    }
    return boxed(copy);
  }

  private mergeSideFiles(stored: Box<Data> | null): Box<Data> | null {
    let merged = stored;
    for (let version = 1; version <= currentVersion(this.kind.format); version++) {
      const side = this.sideFile(version);
      const later = this.recover(side, ...side.read());
      if (later === null) continue;
      const { merge } = this.kind;
      merged = merged !== null && merge !== undefined ? { data: merge(merged.data, later.data) } : later;
      this.main.setAside(this.main.name, 'replaced');
      this.mergedSides.push(side);
      this.needsRepair = true;
    }
    return merged;
  }

  private sideFile(version: number): MirroredFile<Data> {
    return new MirroredFile(this.folder, `${this.kind.stem}.v${version}`, this.kind.format);
  }
}

function boxed<Data>(reading: FileReading<Data>): Box<Data> | null {
  return reading.kind === 'sound' ? { data: reading.data } : null;
}

function isBad(reading: FileReading<unknown>): boolean {
  return reading.kind !== 'sound' && reading.kind !== 'missing';
}
