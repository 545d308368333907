// Which of the files that a player opened make up a route.
import { decodeText } from '../../core/levels/decodeText';
import type { LevelReader, LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { errorAt } from '../../core/levels/Place';
import { ROUTE_LIMITS } from '../tuning';
import type { TextFile } from './readRows';

const USUAL_NAME = /^game(objects|weather)\.(csv|tsv|txt)$/i;
const ADVENTURE_TABLE = /^(scene|object|creature)\.csv$/i;
const BYTES_PER_MEGABYTE = 1024 * 1024;

export interface RouteFiles {
  readonly objects: TextFile;
  readonly weather: TextFile | null;
}

export function claimOn({ chosen, files }: LevelSource): ReturnType<LevelReader['claims']> {
  const opened = chosen === null ? files : [chosen];
  if (opened.some(({ name }) => USUAL_NAME.test(name))) return 'surely';
  if (opened.some(({ name }) => ADVENTURE_TABLE.test(name))) return 'no';
  return opened.some(isTable) ? 'maybe' : 'no';
}

/** A route opens by its objects file, its weather file or its folder. */
export async function findRouteFiles(source: LevelSource): Promise<RouteFiles> {
  const tables = source.files.filter(isTable);
  const opened = await textOf(source.chosen ?? objectsAmong(tables, source.folderName));
  if (isWeather(opened)) {
    const others = tables.filter(({ name }) => name !== opened.name);
    const objects =
      named(others, opened.name.replace(/weather/i, 'objects')) ?? objectsAmong(others, opened.name);
    return { objects: await textOf(objects), weather: opened };
  }

  const others = tables.filter(({ name }) => name !== opened.name);
  const weather =
    named(others, opened.name.replace(/objects/i, 'weather')) ?? named(others, 'gameWeather.csv');
  return { objects: opened, weather: weather === undefined ? null : await textOf(weather) };
}

function isTable({ name }: SourceFile): boolean {
  return USUAL_NAME.test(name) || /^[^/]*\.[ct]sv$/i.test(name);
}

function isWeather({ name, text }: TextFile): boolean {
  if (/\b(taxi|passenger)\W+\d/i.test(text)) return false;
  return /weather/i.test(name) || /\b(sunny|raining)\W+\d/i.test(text);
}

function named(files: readonly SourceFile[], wanted: string): SourceFile | undefined {
  return files.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
}

function objectsAmong(tables: readonly SourceFile[], opened: string): SourceFile {
  const candidates = tables.filter(({ name }) => !/weather/i.test(name));
  const found =
    candidates.find(({ name }) => USUAL_NAME.test(name)) ??
    (candidates.length === 1 ? candidates[0] : undefined);
  if (found !== undefined) return found;
  const advice = candidates.length > 1 ? ' Open the objects file itself.' : '';
  throw errorAt({ file: opened }, `a route needs a gameObjects.csv, and this folder has none.${advice}`);
}

async function textOf(file: SourceFile): Promise<TextFile> {
  const { megabytes, rows } = ROUTE_LIMITS;
  if (file.bytes > megabytes * BYTES_PER_MEGABYTE) {
    throw errorAt(
      { file: file.name },
      `it is over the limit of ${megabytes} MB and ${rows.toLocaleString('en')} rows.`,
    );
  }
  return { name: file.name, text: decodeText(await file.read()) };
}
