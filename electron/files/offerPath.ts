import { createHash } from 'node:crypto';
import { lstat, open, opendir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { TEXT_NAME, WORKBOOK_NAME } from '../../src/model/core/levels/fileNames';
import type { FileOffer } from '../../src/model/records/bridge';
import { causeOf } from './fileErrors';

const MAX_FILE_MEGABYTES = 32;
const BYTES_PER_MEGABYTE = 1024 * 1024;

// A level is a handful of files, but it may lie in a Downloads folder among many thousands.
const MAX_OFFERED_FILES = 2000;
const MAX_SUBFOLDERS = 64;
const MAX_ENTRIES_IN_FOLDER = 20_000;
const MAX_ENTRIES_IN_SUBFOLDER = 1000;

const PICTURE = /\.png$/i;
const LEVEL_PARTS = [TEXT_NAME, WORKBOOK_NAME, PICTURE];

export interface OpenedPath {
  readonly offer: FileOffer;
  readonly read: (id: number) => Promise<Uint8Array>;
}

interface FoundFile {
  readonly name: string;
  readonly location: string;
  readonly bytes: number;
  readonly modifiedMs: number;
}

interface Listing {
  readonly files: string[];
  /** To files or to folders. None is followed, so none leads out of the folder. */
  readonly links: string[];
}

/** Lists a file or folder with whatever nearby may be part of the same level. Its errors are fit to show a player. */
export async function offerPath(target: string): Promise<OpenedPath> {
  const absolute = path.resolve(target);
  const chosen = await explainingFailure(path.basename(absolute), () => findChosen(absolute));
  const folder = chosen === null ? absolute : path.dirname(absolute);
  const listing = await listLevelParts(folder);
  const isNeighbour = (name: string): boolean => name !== chosen?.name;
  const names = listing.files.filter(isNeighbour);
  const neighbours = await Promise.all(names.map((name) => findNeighbour(folder, name)));
  const found = [chosen, ...neighbours].filter((file) => file !== null);

  return {
    offer: {
      folderName: path.basename(folder),
      chosen: chosen?.name ?? null,
      files: found.map(({ name, bytes }, id) => ({ id, name, bytes })),
      links: listing.links.filter(isNeighbour),
      stamp: createHash('sha256').update(JSON.stringify(found)).digest('hex'),
    },
    async read(id) {
      const file = found[id];
      if (file === undefined) throw new Error('That file is not among those that were opened.');
      return explainingFailure(file.name, () => readCapped(file.location));
    },
  };
}

/** Whether a file of this name could be part of a level. */
export function isLevelPart(name: string): boolean {
  return LEVEL_PARTS.some((part) => part.test(name));
}

async function explainingFailure<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${name} could not be opened: ${causeOf(error)}.`, { cause: error });
  }
}

/** Null for a folder. The player picked this path, so here a link is followed. */
async function findChosen(absolute: string): Promise<FoundFile | null> {
  const location = await realpath(absolute);
  const stats = await stat(location);
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
  // Opening it now reports a lack of permission at once.
  await (await (stats.isFile() ? open(location) : opendir(location))).close();
  return stats.isFile()
    ? { name: path.basename(absolute), location, bytes: stats.size, modifiedMs: stats.mtimeMs }
    : null;
}

async function findNeighbour(folder: string, name: string): Promise<FoundFile | null> {
  const location = path.join(folder, name);
  const stats = await lstat(location).catch(() => null);
  return stats?.isFile() ? { name, location, bytes: stats.size, modifiedMs: stats.mtimeMs } : null;
}

async function listLevelParts(folder: string): Promise<Listing> {
  const top = await listFolder(folder, MAX_ENTRIES_IN_FOLDER);
  const nested = await Promise.all(
    top.folders.slice(0, MAX_SUBFOLDERS).map(async (subfolder) => {
      const { files, links } = await listFolder(path.join(folder, subfolder), MAX_ENTRIES_IN_SUBFOLDER);
      const fromTop = (name: string): string => `${subfolder}/${name}`;
      return { files: files.map(fromTop), links: links.map(fromTop) };
    }),
  );
  const all = (kind: keyof Listing): string[] =>
    [top, ...nested].flatMap((listing) => listing[kind]).slice(0, MAX_OFFERED_FILES);
  return { files: all('files'), links: all('links') };
}

async function listFolder(folder: string, maxEntries: number): Promise<Listing & { folders: string[] }> {
  const files: string[] = [];
  const links: string[] = [];
  const folders: string[] = [];
  let seen = 0;
  try {
    for await (const entry of await opendir(folder, { bufferSize: 512 })) {
      if (++seen > maxEntries) break;
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) folders.push(entry.name);
      else if (entry.isSymbolicLink()) links.push(entry.name);
      else if (entry.isFile() && isLevelPart(entry.name)) files.push(entry.name);
    }
  } catch {
    // A folder that cannot be listed offers nothing; the chosen file may still be a whole level.
  }
  files.sort();
  // Pictures go last, so that a heap of screenshots cannot crowd out a level's tables.
  files.sort((a, b) => Number(PICTURE.test(a)) - Number(PICTURE.test(b)));
  return { files, links: links.sort(), folders: folders.sort() };
}

async function readCapped(location: string): Promise<Uint8Array> {
  const handle = await open(location);
  try {
    const { size } = await handle.stat();
    if (size > MAX_FILE_MEGABYTES * BYTES_PER_MEGABYTE) {
      throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
    }
    return new Uint8Array(await handle.readFile());
  } finally {
    await handle.close();
  }
}
