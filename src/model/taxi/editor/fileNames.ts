// What a route's two files are called when it is saved.
import type { SourceFile } from '../../core/levels/LevelReader';
import { openingOf } from '../../core/levels/openingOf';
import {
  isSameName,
  routesAmong,
  stemOf,
  USUAL_WEATHER,
  weatherNameFor,
  weatherNameIn,
  type RouteFiles,
} from '../routes/routeFiles';

export interface FileNames {
  readonly objects: string;
  readonly weather: string;
}

export const USUAL_NAMES: FileNames = { objects: 'gameObjects.csv', weather: USUAL_WEATHER };

/**
 * Routes in one folder may share a weather file, so a route keeps its own only if no other reads it.
 * Otherwise it takes a name that no file in the folder has, and that no other route would look for.
 */
export async function namesToSave(read: RouteFiles, folder: readonly SourceFile[]): Promise<FileNames> {
  const objects = read.objects.name;
  const own = read.weather?.name;
  const others = folder.filter(({ name }) => name !== objects && name !== own);
  const taken = [objects, ...others.map(({ name }) => name)];
  for (const route of await routesAmong(others)) taken.push(...(await weatherSoughtBy(route, folder)));
  const isFree = (name: string): boolean => !taken.some((other) => isSameName(other, name));

  // The line that names the file cannot hold a quotation mark.
  const stem = stemOf(objects).replaceAll('"', '');
  let weather = [own ?? objects, weatherNameFor(objects), `${stem} weather.csv`].find(isFree);
  for (let number = 2; weather === undefined; number++)
    weather = [`${stem} weather ${number}.csv`].find(isFree);
  return { objects, weather };
}

/** The names that a route tries, up to the first that is there. */
async function weatherSoughtBy(route: SourceFile, folder: readonly SourceFile[]): Promise<string[]> {
  const names = [weatherNameIn((await openingOf(route)).text), weatherNameFor(route.name), USUAL_WEATHER]
    .filter((name) => name !== undefined)
    .filter((name) => name !== route.name);
  const found = names.findIndex((name) => folder.some((file) => isSameName(file.name, name)));
  return found < 0 ? names : names.slice(0, found + 1);
}
