import type { RecordFormat } from '../../src/model/records/RecordFormat';
import type { Salvage } from '../../src/model/records/salvageScores';

/** All that the store knows about one file. */
export interface RecordKind<Data> {
  /** The file's place in the data folder, without `.json`. */
  readonly stem: string;
  readonly format: RecordFormat<Data>;
  /** What the record holds when it has no file. Null, for a save, is also how it is cleared. */
  readonly initial: Data;
  /** Joins two histories. `base` is what ours began as, where that is known. */
  readonly merge: (ours: Data, theirs: Data, base?: Data) => Data;
  /** True if a merge left out something of `side` that was earned. That side is then kept in a file of its own. */
  readonly loses?: (side: Data, merged: Data) => boolean;
  /** Reads what is sound in data that may fail its schema. Undefined if nothing is. */
  readonly salvage?: (data: unknown) => Salvage<Data> | undefined;
  /** True while the data is no further on than as it was read. Until it is, a good copy that differs is not replaced. */
  readonly isUntried?: (data: Data, asRead: Data) => boolean;
}
