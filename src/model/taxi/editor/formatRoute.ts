// A draft as the text of its two files.
import Papa from 'papaparse';
import { textFile, type LevelFile } from '../../core/levels/LevelFiles';
import { OBJECTS_FORMAT } from '../routes/readObjects';
import { kindFinder } from '../routes/readRows';
import { WEATHER_FORMAT } from '../routes/readWeather';
import type { Placement } from '../routes/Route';
import { isSameName, weatherLine, weatherNameFor } from '../routes/routeFiles';
import { SETTING_KEYS, settingLine } from '../routes/settings';
import type { FileNames } from './fileNames';
import { layoutOf, shiftFramesOf, type RouteDraft } from './RouteDraft';

/** A comment, or the cells of a row. */
type Line = string | readonly (string | number)[];

const KIND_FINDERS = [kindFinder(OBJECTS_FORMAT), kindFinder(WEATHER_FORMAT)];

/** A dry route has a weather file too, or it would take the rain of any that lay beside it. */
export function formatRoute(draft: RouteDraft, { objects, weather }: FileNames): LevelFile[] {
  const naming = isSameName(weatherNameFor(objects), weather) ? [] : [weatherLine(weather)];
  return [fileOf(objects, [...naming, ...objectLines(draft)]), fileOf(weather, weatherLines(draft))];
}

function objectLines({ settings, comments, hasHeader, taxi, driver, entries }: RouteDraft): Line[] {
  return [
    ...SETTING_KEYS.flatMap((key) => (settings[key] === undefined ? [] : settingLine(key, settings[key]))),
    ...comments.top,
    ...(hasHeader ? [['type', ...OBJECTS_FORMAT.fields]] : []),
    ['TAXI', taxi.x, taxi.y],
    ['DRIVER', driver.x, driver.y],
    ...entries.flatMap(({ placement, above = [], note }) => [
      ...above,
      [...cellsOf(placement), ...(note === undefined ? [] : [note])],
    ]),
    ...comments.bottom,
  ];
}

function cellsOf(placement: Placement): (string | number)[] {
  const { kind, x, y } = placement;
  if (kind !== 'passenger') return [kind === 'coin' ? 'COIN' : 'INVINCIBLE_POWER', x, y];
  const { priority, endX, yDistance, hasUmbrella } = placement;
  return ['PASSENGER', x, y, priority, endX, yDistance, Number(hasUmbrella)];
}

function weatherLines(draft: RouteDraft): Line[] {
  const lines: Line[] = [...draft.comments.weather];
  let frame = 0;
  for (const [start, end] of layoutOf(draft).showers) {
    if (start > frame) lines.push(['SUNNY', frame, start]);
    lines.push(['RAINING', start, end]);
    frame = end;
  }
  const last = shiftFramesOf(draft);
  return frame < last ? [...lines, ['SUNNY', frame, last]] : lines;
}

function fileOf(name: string, lines: readonly Line[]): LevelFile {
  const delimiter = /\.tsv$/i.test(name) ? '\t' : ',';
  const textOf = (line: Line): string => {
    if (typeof line === 'string')
      return couldBeMisread(line) ? Papa.unparse([[line]], { quotes: true }) : line;
    // Only a note can need quotes, and asking for each of a long route's rows would take most of a second.
    return typeof line.at(-1) === 'number' ? line.join(delimiter) : Papa.unparse([line], { delimiter });
  };
  return textFile(name, lines.map((line) => `${textOf(line)}\n`).join(''));
}

/** Unless it is quoted, `# name: Big, Taxi, 2` holds a row, and a last comma is a spreadsheet's padding. */
function couldBeMisread(comment: string): boolean {
  const isKind = (cell: string): boolean => KIND_FINDERS.some((kindOf) => kindOf(cell) !== undefined);
  return /[";|\t]|,$/.test(comment) || comment.split(',').some(isKind);
}
