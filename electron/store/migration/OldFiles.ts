import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import { MISSING, stampOf, takenAndFreeNames } from '../disk';
import { damagedNotice, missingNotice, notTakenInNotice } from '../notices';
import { readRecordFiles, type FileReading } from '../readRecordFiles';
import type { RecordKind } from '../RecordKind';
import type { StoreContext } from '../StoredRecord';

/** Where the files of the old layout go once their data is safe in a profile. */
const ARCHIVE_FOLDER = 'before-profiles';

/** A file's name, then its good copy's. The side file comes last, as its data is the later. */
const PAIRS = [
  ['.json', '.json.bak'],
  ['.v1.json', '.v1.json.bak'],
] as const;

/** What one file and its good copy hold. */
export interface OldData<Data> {
  readonly data: Data;
  readonly copy: Data | undefined;
  readonly modifiedAt: Date;
}

/** One record in the old layout, such as `saves/galaga`: up to four files, which are read and moved but never changed. */
export class OldFiles<Data> {
  /** Of the files whose data has been handed out, and has yet to be archived. */
  private digests: string[] = [];
  private toArchive: string[] = [];
  private stamps = PAIRS.flat()
    .map(() => MISSING)
    .join();

  constructor(
    private readonly context: StoreContext,
    readonly kind: RecordKind<Data>,
  ) {}

  get hasChanged(): boolean {
    return this.stampAll().join() !== this.stamps;
  }

  get isPending(): boolean {
    return this.toArchive.length + this.digests.length > 0;
  }

  /** The data that is new, earliest first. `taken` has the digests of what was taken in before but could not be moved. */
  read(taken: readonly string[]): OldData<Data>[] {
    this.stamps = this.stampAll().join();
    this.toArchive = [];
    this.digests = [];
    return PAIRS.flatMap(([ending, copyEnding]) => {
      const [name, copyName] = [this.kind.stem + ending, this.kind.stem + copyEnding];
      const [file, copy] = readRecordFiles(this.locate(name), this.locate(copyName), this.kind);
      const best = file.kind === 'sound' ? file : copy;
      const digests = [file, copy].flatMap((reading) =>
        reading.kind === 'sound' ? digestOf(reading.text) : [],
      );
      const isNew = digests[0] !== undefined && !taken.includes(digests[0]);
      this.digests.push(...digests);
      this.sortOut(name, file, copyName, copy, isNew);
      if (best.kind !== 'sound' || !isNew) return [];
      return {
        data: best.data,
        copy: copy.kind === 'sound' ? copy.data : undefined,
        modifiedAt:
          statSync(this.locate(best === file ? name : copyName), { throwIfNoEntry: false })?.mtime ??
          new Date(),
      };
    });
  }

  /** Moves what was read out of the old place. Returns the digests to remember, if any file has to stay. */
  archive(): string[] {
    for (const name of this.toArchive.splice(0)) {
      if (this.move(name, (number) => `${ARCHIVE_FOLDER}/${numbered(name, number)}`) === undefined) break;
    }
    const digests = this.digests.splice(0);
    return this.stampAll().some((stamp) => stamp !== MISSING) ? digests : [];
  }

  /** Tells the player what is wrong, sets aside what is damaged, and lists what is to be archived. */
  private sortOut(
    name: string,
    file: FileReading<Data>,
    copyName: string,
    copy: FileReading<Data>,
    isNew: boolean,
  ): void {
    const { notify } = this.context;
    if (file.kind === 'newer' || file.kind === 'unreadable') {
      notify(notTakenInNotice(name, file.kind === 'unreadable' ? file.cause : undefined));
      return;
    }

    // The copy goes first: left behind by a crash, it would be taken for news.
    if (copy.kind === 'sound') this.toArchive.push(copyName);
    if (file.kind === 'sound') this.toArchive.push(name);
    if (file.kind === 'damaged') {
      notify(
        damagedNotice(name, file.cause, this.setAside(name), copy.kind === 'sound' ? 'restored' : 'afresh'),
      );
    }

    if (copy.kind === 'sound') {
      if (file.kind === 'missing' && isNew) notify(missingNotice(name, copyName));
    } else if (copy.kind === 'damaged') {
      const keptAs = this.setAside(copyName);
      if (file.kind === 'missing') notify(damagedNotice(copyName, copy.cause, keptAs, 'afresh'));
    } else if (copy.kind !== 'missing' && file.kind === 'missing') {
      notify(notTakenInNotice(copyName, copy.kind === 'unreadable' ? copy.cause : undefined));
    }
  }

  private setAside(name: string): string | undefined {
    return this.move(name, (number) => name.replace('.json', `.damaged-${number}.json`));
  }

  /** Returns the new name, or undefined if the folder is read-only. */
  private move(name: string, candidate: (number: number) => string): string | undefined {
    const { free } = takenAndFreeNames(this.context.folder, candidate);
    try {
      mkdirSync(path.dirname(this.locate(free)), { recursive: true });
      renameSync(this.locate(name), this.locate(free));
    } catch {
      return undefined;
    }
    this.stamps = this.stampAll().join();
    return free;
  }

  private stampAll(): string[] {
    return PAIRS.flat().map((ending) => stampOf(this.locate(this.kind.stem + ending)));
  }

  private locate(name: string): string {
    return path.join(this.context.folder, name);
  }
}

function numbered(name: string, number: number): string {
  return number === 1 ? name : name.replace('.json', `.${number}.json`);
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
