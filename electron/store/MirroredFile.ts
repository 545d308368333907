import { readFileSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { recordText } from '../../src/model/records/readRecord';
import { isMissing } from '../files/fileErrors';
import { writeDurably } from '../files/writeDurably';
import { MISSING, stampOf, takenAndFreeNames } from './disk';
import { readRecordFiles, type FileReading } from './readRecordFiles';
import type { RecordKind } from './RecordKind';

export type AsideLabel = 'damaged' | 'replaced' | 'unusable';

/** A stored file and its good copy. Both take every write, so damage to either loses nothing. */
export class MirroredFile<Data> {
  readonly name: string;
  readonly copyName: string;
  /** How each stood when it was last read or written. */
  private readonly stamps = new Map<string, string>();
  /** Files that could not be moved aside yet. No write goes ahead until they have been. */
  private readonly inTheWay = new Map<string, AsideLabel>();

  constructor(
    private readonly folder: string,
    private readonly kind: RecordKind<Data>,
    stem = kind.stem,
  ) {
    this.name = `${stem}.json`;
    this.copyName = `${stem}.json.bak`;
  }

  /** True if anything else has made, changed or removed either since it was read. */
  get hasChanged(): boolean {
    return [this.name, this.copyName].some(
      (name) => stampOf(this.locate(name)) !== (this.stamps.get(name) ?? MISSING),
    );
  }

  read(): [file: FileReading<Data>, copy: FileReading<Data>] {
    this.inTheWay.clear();
    for (const name of [this.name, this.copyName]) this.stamp(name);
    return readRecordFiles(this.locate(this.name), this.locate(this.copyName), this.kind);
  }

  async write(data: Data, copy = data): Promise<void> {
    this.clearTheWay();
    const text = recordText(data, this.kind.format);
    await this.writeOne(this.name, text);
    await this.writeOne(this.copyName, copy === data ? text : recordText(copy, this.kind.format));
  }

  async remove(): Promise<void> {
    this.clearTheWay();
    // The copy goes first: left behind by a crash, it would bring the file back.
    for (const name of [this.copyName, this.name]) {
      this.refuseIfChanged();
      await rm(this.locate(name), { force: true });
      this.stamp(name);
    }
  }

  /** Gives the file or its copy a name of its own and returns that, or undefined if it could not be moved now. */
  setAside(name: string, label: AsideLabel): string | undefined {
    try {
      return this.move(name, label);
    } catch {
      this.inTheWay.set(name, label);
      return undefined;
    }
  }

  /** Writes data beside the file under a name of its own, unless it has been kept so already. */
  async keepAside(data: Data, label: AsideLabel): Promise<string> {
    const text = recordText(data, this.kind.format);
    const { taken, free } = this.asideNames(this.name, label);
    const same = taken.find((name) => readFileSync(this.locate(name), 'utf8') === text);
    if (same === undefined) await writeDurably(this.locate(free), text);
    return same ?? free;
  }

  private async writeOne(name: string, text: string): Promise<void> {
    // A write can wait a while for a folder, and a drive can arrive in that time.
    await writeDurably(this.locate(name), text, () => this.refuseIfChanged());
    this.stamp(name);
  }

  private refuseIfChanged(): void {
    if (this.hasChanged) throw new Error('something else is changing it');
  }

  private clearTheWay(): void {
    for (const [name, label] of this.inTheWay) {
      this.move(name, label);
      this.inTheWay.delete(name);
    }
  }

  private move(name: string, label: AsideLabel): string | undefined {
    const { free } = this.asideNames(name, label);
    try {
      renameSync(this.locate(name), this.locate(free));
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
    this.stamp(name);
    return free;
  }

  private asideNames(name: string, label: AsideLabel): ReturnType<typeof takenAndFreeNames> {
    return takenAndFreeNames(this.folder, (number) =>
      name.replace(/\.json(\.bak)?$/, `.${label}-${number}$&`),
    );
  }

  private stamp(name: string): void {
    this.stamps.set(name, stampOf(this.locate(name)));
  }

  private locate(name: string): string {
    return path.join(this.folder, name);
  }
}
