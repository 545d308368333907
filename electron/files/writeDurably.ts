import { existsSync, readdirSync, rmSync } from 'node:fs';
import { mkdir, open } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** Long enough for a virus scanner to let go of a file; short enough to report a read-only folder promptly. */
const BUSY_TIMEOUT_MS = 500;

/** How `atomically` names a file that it has not finished. */
const UNFINISHED_FILE = /\.tmp-\d{10}[0-9a-f]{6}$/;

/**
 * Writes beside the file, syncs, then renames: a crash at any moment leaves the old content or the new.
 * `onOpen` is called once the folder has let it begin, and can stop it by throwing.
 */
export async function writeDurably(
  file: string,
  content: string | Uint8Array,
  onOpen = (): void => {},
): Promise<void> {
  const folder = path.dirname(file);
  // Windows refuses to make the root of a drive or a share, even with `recursive`, and though it is there.
  if (!existsSync(folder)) await mkdir(folder, { recursive: true });
  // Given a string, `atomically` writes once and misses the short write of a nearly full disk. A stream does not.
  await writeFile(file, Readable.from([Buffer.from(content)]), {
    timeout: BUSY_TIMEOUT_MS,
    tmpCreated: onOpen,
  });
  await syncFolder(folder);
}

/** Sweeps up after writes that a crash cut off. */
export function removeUnfinishedFiles(folder: string): void {
  try {
    for (const name of readdirSync(folder)) if (UNFINISHED_FILE.test(name)) rmSync(path.join(folder, name));
  } catch {
    // The folder is missing or read-only, and what is left in it does no harm.
  }
}

/** Makes a rename survive a power cut. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder);
    await handle.sync().finally(() => handle.close());
  } catch {
    // Windows and some network disks cannot sync a folder. The file itself is already synced.
  }
}
