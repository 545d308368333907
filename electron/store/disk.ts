// Quick looks at the data folder. None of them throws, whatever state it is in.
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { causeOf, isMissing } from '../files/fileErrors';

export const MISSING = 'missing';

/** A record's file, its good copy or its side file. What has been set aside does not match. */
const RECORD_FILE = /^([a-z0-9-]+)(\.v\d+)?\.json(\.bak)?$/;

/** A text that changes when the file is edited, replaced or removed, or when its permissions are. */
export function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats === undefined ? MISSING : [stats.dev, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  } catch (error) {
    return isMissing(error) ? MISSING : causeOf(error);
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The records that have a file in a folder, by their names without `.json`. */
export function recordNamesIn(folder: string): Set<string> {
  return new Set(entriesOf(folder).flatMap(({ name }) => RECORD_FILE.exec(name)?.[1] ?? []));
}

/** Counts up from 1 to the first name that nothing in the folder has. */
export function takenAndFreeNames(
  folder: string,
  numbered: (number: number) => string,
): { taken: string[]; free: string } {
  const taken: string[] = [];
  for (;;) {
    const name = numbered(taken.length + 1);
    if (!existsSync(path.join(folder, name))) return { taken, free: name };
    taken.push(name);
  }
}
