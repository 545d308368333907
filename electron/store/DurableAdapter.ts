import { isDeepStrictEqual } from 'node:util';
import type { Adapter } from 'lowdb';
import { currentVersion } from '../../src/model/records/readRecord';
import { MirroredFile, type AsideLabel } from './MirroredFile';
import { damagedNotice, missingNotice, newerNotice, unreadableNotice, type Notify } from './notices';
import type { FileReading } from './readRecordFiles';
import type { RecordKind } from './RecordKind';

/** lowdb will not write null, which a cleared save is, so the data travels in a box. */
export interface Box<Data> {
  readonly data: Data;
}

/** A good copy that is no mirror, and the data that it could stand in for. */
interface Fallback<Data> {
  readonly copy: Data;
  readonly of: Data;
}

/**
 * lowdb's way to the disk. It never overwrites what it could not understand: a damaged file is set aside, and while
 * the main file is from a newer version or unreadable, a side file stands in for it and is merged back later.
 */
export class DurableAdapter<Data> implements Adapter<Box<Data>> {
  /** True when `read` has recovered data that the disk does not yet hold where it belongs. */
  needsRepair = false;
  fallback: Fallback<Data> | undefined;

  private readonly main: MirroredFile<Data>;
  /** One for each version of the format. */
  private readonly sides: MirroredFile<Data>[];
  private readonly ownSide: MirroredFile<Data>;
  private target: MirroredFile<Data>;
  private mergedSides: MirroredFile<Data>[] = [];

  constructor(
    folder: string,
    private readonly kind: RecordKind<Data>,
    private readonly notify: Notify,
  ) {
    const side = (version: number): MirroredFile<Data> =>
      new MirroredFile(folder, kind, `${kind.stem}.v${version}`);
    this.main = new MirroredFile(folder, kind);
    this.target = this.main;
    this.ownSide = side(currentVersion(kind.format));
    this.sides = [...kind.format.migrations.map((_, index) => side(index + 1)), this.ownSide];
  }

  get name(): string {
    return this.target.name;
  }

  /** True if the disk holds anything but what was last read from it or written to it. */
  get hasChanged(): boolean {
    return [this.main, ...this.sides].some((file) => file.hasChanged);
  }

  async read(): Promise<Box<Data> | null> {
    this.mergedSides = [];
    const [file, copy] = this.main.read();
    if (file.kind !== 'newer' && file.kind !== 'unreadable') {
      this.target = this.main;
      return this.mergeSideFiles(this.recover(this.main, file, copy));
    }

    this.target = this.ownSide;
    this.notify(
      file.kind === 'newer'
        ? newerNotice(this.main.name, this.name)
        : unreadableNotice(this.main.name, file.cause, this.name),
    );
    const sides = this.sides.map((side) => this.recover(side, ...side.read()));
    return sides.findLast((side) => side !== null) ?? boxed(copy);
  }

  async write({ data }: Box<Data>): Promise<void> {
    const fallback = this.fallbackFor(data);
    // A side file has to record that it is clear, or the main file's good copy would show through.
    if (data === null && this.target === this.main) await this.main.remove();
    else await this.target.write(data, fallback?.data);
    if (fallback === null) this.fallback = undefined;
    for (const side of this.mergedSides) await side.remove();
    this.mergedSides = [];
    this.needsRepair = false;
  }

  /** The good copy, if it differs from this data and is still kept for it. */
  fallbackFor(data: Data): Box<Data> | null {
    const { fallback, kind } = this;
    return fallback !== undefined && kind.isUntried?.(data, fallback.of) ? { data: fallback.copy } : null;
  }

  /** Returns the name that the data is kept under. */
  keepAside(data: Data, label: AsideLabel): Promise<string> {
    return this.main.keepAside(data, label);
  }

  /** Takes the best of a file and its copy, and moves aside whatever a write must not replace. */
  private recover(
    pair: MirroredFile<Data>,
    file: FileReading<Data>,
    copy: FileReading<Data>,
  ): Box<Data> | null {
    const copyKeptAs = isBad(copy) ? pair.setAside(pair.copyName, 'damaged') : undefined;
    if (file.kind === 'sound') {
      const differs = copy.kind === 'sound' && !isDeepStrictEqual(copy.data, file.data);
      this.fallback = differs ? { copy: copy.data, of: file.data } : undefined;
      return boxed(file);
    }

    const restored = copy.kind === 'sound';
    const salvaged = file.kind === 'damaged' ? file.salvaged : undefined;
    this.needsRepair ||= restored || salvaged !== undefined;
    const keptAs = isBad(file) ? pair.setAside(pair.name, 'damaged') : undefined;
    if (file.kind === 'damaged') {
      const outcome = salvaged !== undefined ? 'salvaged' : restored ? 'restored' : 'afresh';
      this.notify(damagedNotice(pair.name, file.cause, keptAs, outcome));
    } else if (restored) {
      this.notify(missingNotice(pair.name, pair.copyName));
    } else if (copyKeptAs !== undefined) {
      this.notify(damagedNotice(pair.copyName, 'could not be used', copyKeptAs, 'afresh'));
    }
    if (salvaged === undefined) return boxed(copy);
    return { data: restored ? this.kind.merge(salvaged, copy.data) : salvaged };
  }

  private mergeSideFiles(stored: Box<Data> | null): Box<Data> | null {
    let merged = stored;
    for (const side of this.sides) {
      const later = this.recover(side, ...side.read());
      if (later === null) continue;
      merged =
        merged === null || later.data === null ? later : { data: this.kind.merge(later.data, merged.data) };
      this.main.setAside(this.main.name, 'replaced');
      this.mergedSides.push(side);
      this.needsRepair = true;
    }
    return merged;
  }
}

function boxed<Data>(reading: FileReading<Data>): Box<Data> | null {
  return reading.kind === 'sound' ? { data: reading.data } : null;
}

function isBad(reading: FileReading<unknown>): boolean {
  return reading.kind !== 'sound' && reading.kind !== 'missing';
}
