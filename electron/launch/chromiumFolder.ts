// Chromium wants a folder for its caches, and keeps there the lock that lets one instance run. Each data folder has
// one of its own, beside the user's other settings: there it does not depend on TMPDIR, and needs the data folder
// neither to exist nor to be writable.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';

/** The first release kept folders of this name among the temporary files. */
const FOLDER_NAME = /^pentacade-profile-[0-9a-f]{16}$/;

/** A folder this new may belong to an instance that is about to take its lock. */
const GRACE_MS = 60_000;

export function chromiumFolderFor(dataFolder: string, parent: string): string {
  const digest = createHash('sha256').update(trueName(dataFolder)).digest('hex');
  return path.join(parent, `pentacade-profile-${digest.slice(0, 16)}`);
}

/** True if a running instance holds the folder's lock. */
export function isLocked(folder: string): boolean {
  // Windows removes this file when its holder ends, however that happens.
  if (existsSync(path.join(folder, 'lockfile'))) return true;

  // Elsewhere the lock is a link to `HOST-PID`, which a killed instance leaves behind.
  const lock = path.join(folder, 'SingletonLock');
  if (lstatSync(lock, { throwIfNoEntry: false })?.isSymbolicLink() !== true) return false;
  const [, host, pid] = /^(.*)-(\d+)$/.exec(readlinkSync(lock)) ?? [];
  return host !== hostname() || isRunning(Number(pid));
}

/** Clears away the folders that no instance is using. They hold nothing of the player's. */
export async function removeIdleFolders(parent: string): Promise<void> {
  const names = await readdir(parent).catch((): string[] => []);
  const folders = names.filter((name) => FOLDER_NAME.test(name)).map((name) => path.join(parent, name));
  // Another user's folder cannot be removed, and one that stays does no harm.
  await Promise.allSettled(
    folders.map(async (folder) => {
      const isIdle = Date.now() - (await lstat(folder)).mtimeMs > GRACE_MS && !isLocked(folder);
      if (isIdle) await rm(folder, { recursive: true });
    }),
  );
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is never sent: it only asks whether it could be.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The same for every spelling of a folder and every link to it, whether or not it exists yet. */
function trueName(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    const parent = path.dirname(folder);
    return parent === folder ? folder : path.join(trueName(parent), path.basename(folder));
  }
}
