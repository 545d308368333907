import type { GameRules } from '../core/GameRules';
import { filesFrom, sourceOfLevel, type LevelFiles } from '../core/levels/LevelFiles';
import type { LevelSource, SourceFile } from '../core/levels/LevelReader';
import { openingOf } from '../core/levels/openingOf';
import { openLevel, type OpenedLevel } from '../core/levels/openLevel';
import { messageOf } from '../core/messageOf';
import {
  checkPackSize,
  hasPackHeading,
  isInsideName,
  labelOf,
  PACK_EXTENSION,
  packFromBytes,
  refusalOf,
  type LevelPack,
} from '../records/levelPack';

export interface PackableLevel extends OpenedLevel {
  /** The pack that it came in, if it did. */
  readonly pack: LevelPack | null;
  /** That pack, or a new one of the files that it was read from and no others. */
  toPack(): Promise<LevelPack>;
}

/** By its extension, or else by its first line, since a pack may be saved under any name. */
export async function isPackFile(file: SourceFile): Promise<boolean> {
  return file.name.toLowerCase().endsWith(PACK_EXTENSION) || hasPackHeading((await openingOf(file)).bytes);
}

export async function openLevelOrPack(
  source: LevelSource,
  games: readonly GameRules[],
): Promise<PackableLevel> {
  const { chosen } = source;
  if (chosen !== null && (await isPackFile(chosen))) {
    checkPackSize(chosen.bytes, refusalOf(chosen.name));
    const pack = packFromBytes(await chosen.read(), chosen.name);
    return openPack(pack, games).catch((error: unknown) => {
      throw new Error(`In ${chosen.name}: ${messageOf(error)}`, { cause: error });
    });
  }
  const opened = await openLevel(source, games);
  return {
    ...opened,
    pack: null,
    toPack: async () =>
      packOf(opened.rules.id, await filesFrom(source, opened.parts), opened.level.name, opened.author),
  };
}

export async function openPack(pack: LevelPack, games: readonly GameRules[]): Promise<PackableLevel> {
  const opened = await openLevel(sourceOfLevel(pack), [rulesOfPack(pack, games)]);
  const level = { ...opened.level, name: pack.name || opened.level.name };
  return { ...opened, level, pack, toPack: async () => pack };
}

export function rulesOfPack({ game }: LevelPack, games: readonly GameRules[]): GameRules {
  const rules = games.find(({ id, levelReader }) => id === game && levelReader !== undefined);
  if (rules === undefined) throw new Error(`This version of Pentacade plays no levels of "${game}".`);
  return rules;
}

/** A file may have a name here that a pack refuses, such as one with a colon. */
export function packOf(
  game: string,
  { folderName, chosen, files }: LevelFiles,
  name: string,
  author = '',
): LevelPack {
  const safe = (path: string): string => (isInsideName(path) ? path : path.replace(/^\.|[\\:\p{Cc}]/gu, '_'));
  return {
    game,
    name: labelOf(name),
    author: labelOf(author),
    folderName,
    chosen: chosen && safe(chosen),
    files: files.map((file) => ({ ...file, name: safe(file.name) })),
    proof: null,
  };
}
