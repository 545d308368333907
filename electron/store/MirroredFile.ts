import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { recordText } from '../../src/model/records/readRecord';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { isMissing } from '../files/fileErrors';
import { writeDurably } from '../files/writeDurably';
import { readRecordFile, type FileReading } from './readRecordFile';

type AsideLabel = 'damaged' | 'replaced' | 'unusable';

/** A stored file and its good copy. Both take every write, so damage to either loses nothing. */
export class MirroredFile<Data> {
  readonly name: string;
  readonly copyName: string;
  /** Files that could not be moved aside yet. No write goes ahead until they have been. */
  private readonly inTheWay = new Map<string, AsideLabel>();

  constructor(
    private readonly folder: string,
    stem: string,
    private readonly format: RecordFormat<Data>,
  ) {
    this.name = `${stem}.json`;
    this.copyName = `${stem}.json.bak`;
  }

  read(): [file: FileReading<Data>, copy: FileReading<Data>] {
    return [
      readRecordFile(this.locate(this.name), this.format),
      readRecordFile(this.locate(this.copyName), this.format),
    ];
  }

  async write(data: Data): Promise<void> {
    this.clearTheWay();
    const text = recordText(data, this.format);
    await writeDurably(this.locate(this.name), text);
    await writeDurably(this.locate(this.copyName), text);
  }

  async remove(): Promise<void> {
    this.clearTheWay();
    // The copy goes first: left behind by a crash, it would bring the file back.
    await rm(this.locate(this.copyName), { force: true });
    await rm(this.locate(this.name), { force: true });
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

  private clearTheWay(): void {
    for (const [name, label] of this.inTheWay) {
      this.move(name, label);
      this.inTheWay.delete(name);
    }
  }

  private move(name: string, label: AsideLabel): string | undefined {
    const numbered = (number: number): string => name.replace('.json', `.${label}-${number}.json`);
    let number = 1;
    while (existsSync(this.locate(numbered(number)))) number++;
    try {
      renameSync(this.locate(name), this.locate(numbered(number)));
      return numbered(number);
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  private locate(name: string): string {
    return path.join(this.folder, name);
  }
}
