import path from 'node:path';
import { removeUnfinishedFiles } from '../files/writeDurably';
import { recordNamesIn } from './disk';
import type { RecordKind } from './RecordKind';
import { StoredRecord, type StoreContext } from './StoredRecord';

/** A folder of records of one kind, whose names are not known beforehand. */
export class RecordFolder<Data> {
  private readonly records = new Map<string, StoredRecord<Data>>();

  constructor(
    private readonly context: StoreContext,
    /** From the data folder. */
    private readonly place: string,
    private readonly kindOf: (stem: string, name: string) => RecordKind<Data>,
  ) {
    removeUnfinishedFiles(path.join(context.folder, place));
  }

  get entries(): [name: string, data: Data][] {
    return Array.from(this.records, ([name, { data }]) => [name, data]);
  }

  /** The record of that name, whether or not it has a file yet. */
  record(name: string): StoredRecord<Data> {
    const record =
      this.records.get(name) ?? new StoredRecord(this.context, this.kindOf(`${this.place}/${name}`, name));
    this.records.set(name, record);
    return record;
  }

  /** Every record, with any whose file has turned up since the last look. */
  list(): StoredRecord<Data>[] {
    for (const name of recordNamesIn(path.join(this.context.folder, this.place))) this.record(name);
    return [...this.records.values()];
  }
}
