// Which of the files that a player opened make up a route.
import { describeLink, isInFolder, TEXT_NAME } from '../../core/levels/fileNames';
import type { LevelReader, LevelSource, SourceFile } from '../../core/levels/LevelReader';
import { filesThat, openingOf } from '../../core/levels/openingOf';
import { describeAt, errorAt } from '../../core/levels/Place';
import { readText } from '../../core/levels/readText';
import { ROUTE_LIMITS } from '../tuning';
import type { TextFile } from './readRows';

const USUAL_NAME = /^game(objects|weather)\.(csv|tsv|txt)$/i;
export const USUAL_WEATHER = 'gameWeather.csv';
const ADVENTURE_TABLE = /^(scene|object|creature)\.csv$/i;
const BYTES_PER_MEGABYTE = 1024 * 1024;

// A row that starts with its word and two numbers, perhaps after the row's own number.
const OBJECTS_ROW = /^[^\p{L}\n#]{0,12}(taxi|passenger)[^\w\n]{1,9}\d+[^\w\n]{1,9}\d/imu;
const WEATHER_ROW = /^[^\p{L}\n#]{0,12}(sun(ny)?|rain(ing|y)?)[^\w\n]{1,9}\d+[^\w\n]{1,9}\d/imu;

/** `# weather: docks weather.csv`, in an objects file. A remark on the weather names no file. */
const WEATHER_LINE =
  /^[^\p{L}\n#]{0,12}# *weather *[:=][ \t,;|"]*([^\r\n"]{1,250}?\.(?:[ct]sv|txt))[ \t,;|"]*$/imu;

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

/** Whether text is either of a route's two files. A table of things with ids and names may list a taxi too. */
export function isRouteText(text: string): boolean {
  return (OBJECTS_ROW.test(text) || WEATHER_ROW.test(text)) && !/\bid\W{1,9}name\b/i.test(text);
}

/** A route opens by its objects file, its weather file or its folder. */
export async function findRouteFiles(source: LevelSource, warnings: string[]): Promise<RouteFiles> {
  const files = source.files.filter(isInFolder);
  const first = source.chosen ?? (await objectsAmong(files, source.folderName, source));
  const opened = await textOf(first, warnings);
  const others = files.filter(({ name }) => name !== opened.name);
  if (isWeather(opened)) {
    const objects =
      (await routesThatName(opened.name, others))[0] ??
      named(others, objectsNameFor(opened.name)) ??
      (await objectsAmong(others, opened.name, source));
    return { objects: await textOf(objects, warnings), weather: opened };
  }

  const weather =
    weatherNamedBy(opened, others, warnings) ??
    named(others, weatherNameFor(opened.name)) ??
    named(others, USUAL_WEATHER);
  warnings.push(...(await weatherPassedOver(source, first, weather)));
  return { objects: opened, weather: weather === undefined ? null : await textOf(weather, warnings) };
}

/** The routes among these files, by their objects. */
export function routesAmong(files: readonly SourceFile[]): Promise<SourceFile[]> {
  return filesThat(({ text }) => isRouteText(text) && OBJECTS_ROW.test(text), textsAmong(files));
}

export function weatherLine(name: string): string {
  return `# weather: ${name}`;
}

export function weatherNameIn(text: string): string | undefined {
  return WEATHER_LINE.exec(text)?.[1];
}

/** The same name again, if it does not say "objects". */
export function weatherNameFor(objectsName: string): string {
  return objectsName.replace(/objects/i, (word) => (word.startsWith('O') ? 'Weather' : 'weather'));
}

export function stemOf(name: string): string {
  return name.replace(/(\.csv)?\.\w+$/i, '');
}

function textsAmong(files: readonly SourceFile[]): SourceFile[] {
  return files.filter((file) => isInFolder(file) && TEXT_NAME.test(file.name));
}

function weatherNamedBy(
  objects: TextFile,
  others: readonly SourceFile[],
  warnings: string[],
): SourceFile | undefined {
  const name = weatherNameIn(objects.text);
  if (name === undefined) return undefined;
  const file = named(others, name);
  if (file === undefined)
    warnings.push(`${objects.name}: it names ${name} as its weather, but no such file is beside it.`);
  return file;
}

function routesThatName(weatherName: string, files: readonly SourceFile[]): Promise<SourceFile[]> {
  return filesThat(({ text }) => isSameName(weatherNameIn(text) ?? '', weatherName), textsAmong(files));
}

/** Which route another weather file was meant for cannot be known, so it is reported and not read. */
async function weatherPassedOver(
  { files, links = [] }: LevelSource,
  objects: SourceFile,
  used: SourceFile | undefined,
): Promise<string[]> {
  const others = files.filter((file) => isInFolder(file) && file !== objects && file !== used);
  const spokenFor = new Set<string>();
  for (const file of await routesAmong(others))
    spokenFor.add(weatherNameIn((await openingOf(file)).text)?.toLowerCase() ?? '');
  const hasOwnRoute = (name: string): boolean =>
    spokenFor.has(name.toLowerCase()) ||
    (/weather/i.test(name) && named(others, objectsNameFor(name)) !== undefined);
  const strays = others.filter(({ name }) => !hasOwnRoute(name) && !isSameName(name, USUAL_WEATHER));
  const byContent = await filesThat(
    ({ text }) => isRouteText(text) && !OBJECTS_ROW.test(text),
    strays.filter(({ name }) => TEXT_NAME.test(name)),
  );

  const cause =
    used === undefined
      ? `it was passed over, so it never rains. If it is this route's weather, save it as ${USUAL_WEATHER}.`
      : `it was passed over, since the weather is read from ${used.name}.`;
  return [
    ...links.filter((name) => /^[^/]*weather[^/]*\.\w+$/i.test(name) && !hasOwnRoute(name)).map(describeLink),
    ...strays
      .filter((file) => /^game.?weather/i.test(file.name) || byContent.includes(file))
      .map(({ name }) => describeAt({ file: name }, cause)),
  ];
}

function isTable({ name }: SourceFile): boolean {
  return USUAL_NAME.test(name) || /^[^/]*\.[ct]sv$/i.test(name);
}

function isWeather({ name, text }: TextFile): boolean {
  if (/\b(taxi|passenger)\W+\d/i.test(text)) return false;
  return /weather/i.test(name) || /\b(sunny|raining)\W+\d/i.test(text) || WEATHER_ROW.test(text);
}

function objectsNameFor(weatherName: string): string {
  return weatherName.replace(/weather/i, 'objects');
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function named(files: readonly SourceFile[], wanted: string): SourceFile | undefined {
  return files.find(({ name }) => isSameName(name, wanted));
}

/** The one with the usual name, or else the only one that holds a route's objects, or else the only table. */
async function objectsAmong(
  files: readonly SourceFile[],
  opened: string,
  { links = [] }: LevelSource,
): Promise<SourceFile> {
  const texts = files.filter(({ name }) => TEXT_NAME.test(name) && !/weather/i.test(name));
  const usual = texts.filter(({ name }) => USUAL_NAME.test(name));
  if (usual[0] !== undefined) return usual[0];

  const routes = await routesAmong(texts);
  const choices =
    [routes.filter(isTable), routes, texts.filter(isTable)].find(({ length }) => length > 0) ?? [];
  if (choices[0] !== undefined && choices.length === 1) return choices[0];
  const link = links.find((name) => USUAL_NAME.test(name) && /objects/i.test(name));
  if (link !== undefined) throw new Error(describeLink(link));
  const advice = choices.length > 1 ? ' Open the objects file itself.' : '';
  throw errorAt({ file: opened }, `a route needs a gameObjects.csv, and this folder has none.${advice}`);
}

async function textOf(file: SourceFile, warnings: string[]): Promise<TextFile> {
  const { megabytes, rows } = ROUTE_LIMITS;
  if (file.bytes > megabytes * BYTES_PER_MEGABYTE) {
    throw errorAt(
      { file: file.name },
      `it is over the limit of ${megabytes} MB and ${rows.toLocaleString('en')} rows.`,
    );
  }
  return { name: file.name, text: await readText(file, 'Save it as CSV UTF-8.', warnings) };
}
