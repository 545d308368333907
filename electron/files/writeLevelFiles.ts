import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { LevelFiles } from '../../src/model/records/bridge';
import { isInsideName } from '../../src/model/records/levelPack';
import { isLevelPart } from './offerPath';
import { writeDurably } from './writeDurably';

/** Writes a level where it was opened from: `target` is its folder, or its chosen file, and the rest go beside that. */
export async function writeLevelFiles({ chosen, files }: LevelFiles, target: string): Promise<void> {
  const isFolder = existsSync(target) ? statSync(target).isDirectory() : files.length > 1 || chosen === null;
  const folder = isFolder ? target : path.dirname(target);
  const isTarget = (name: string): boolean => !isFolder && name === chosen;

  // A pack is a stranger's file, so it may put nothing on the disk but tables, text and pictures.
  const stray = files.find(({ name }) => !isTarget(name) && !(isInsideName(name) && isLevelPart(name)));
  if (stray !== undefined)
    throw new Error(`${JSON.stringify(stray.name)} is not a file that a level can have`);
  for (const { name, content } of files)
    await writeDurably(isTarget(name) ? target : path.join(folder, name), content);
}
