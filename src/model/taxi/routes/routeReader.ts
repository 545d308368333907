import type { JsonObject } from '../../core/Json';
import type { LevelReader, LevelSource } from '../../core/levels/LevelReader';
import { describeAt } from '../../core/levels/Place';
import { labelOf } from '../../records/levelPack';
import { fareCents, formatMoney, moneyOf } from '../money';
import { FRAMES_PER_SECOND } from '../tuning';
import { ownLevel } from './ownLevel';
import { centsWithinReach } from './reach';
import { readObjects, type ObjectsRead } from './readObjects';
import { readSettings, settingKeyOf } from './readSettings';
import { readWeather, type WeatherRead } from './readWeather';
import type { Remark } from './Remark';
import { claimOn, findRouteFiles, isRouteText, stemOf, type RouteFiles } from './routeFiles';
import type { Layout } from './RoutePlan';
import { SCENERY_NAMES, settled, silverOf, type RouteSettings, type WrittenSettings } from './settings';

/** A generated file may make one mistake 100,000 times. */
const MAX_WARNINGS = 100;

/** All that a route's files say, with their remarks: the editor needs more than play does. */
export interface RouteRead {
  readonly files: RouteFiles;
  /** From its settings, or else its file or folder. */
  readonly name: string;
  readonly objects: ObjectsRead;
  readonly weather: WeatherRead | null;
  readonly layout: Layout;
  readonly settings: WrittenSettings;
  readonly warnings: readonly string[];
}

export const routeReader: LevelReader = {
  kind: 'route',
  description: 'a route (.csv)',
  mode: 'shift',
  claims: claimOn,
  recognises: ({ text }) => isRouteText(text),

  async read(source) {
    const { files, name, layout, settings, warnings } = await readRoute(source);
    return {
      level: ownLevel(name, layout, settings),
      warnings: [...warnings, ...doubtsAboutFares(layout, settled(settings), files.objects.name)],
      parts: [files.objects, files.weather].flatMap((file) => file?.name ?? []),
      author: settings.author,
      facts: () => ({ ...factsOf(layout), ...settingFactsOf(settings) }),
    };
  },
};

export async function readRoute(source: LevelSource): Promise<RouteRead> {
  const warnings: string[] = [];
  const files = await findRouteFiles(source, warnings);
  const objects = readObjects(files.objects, warnings);
  const weather = files.weather && readWeather(files.weather, warnings);
  const { settings, doubts } = readSettings(objects.table.remarks);

  const at = (file: string, { row, line }: Remark, cause: string): string =>
    describeAt({ file, row, line }, cause);
  const misplaced = weather?.table.remarks.filter((remark) => settingKeyOf(remark) !== undefined) ?? [];
  const aboutSettings = [
    ...doubts.map(({ remark, cause }) => at(files.objects.name, remark, cause)),
    ...misplaced.map((remark) =>
      at(
        files.weather?.name ?? '',
        remark,
        `this is taken as a remark. Settings go in ${files.objects.name}.`,
      ),
    ),
  ];

  const stem = stemOf(files.objects.name);
  return {
    files,
    name: labelOf(settings.name ?? '') || (/^gameObjects$/i.test(stem) ? source.folderName : stem),
    objects,
    weather,
    layout: { ...objects.road, showers: weather?.showers ?? [] },
    settings,
    warnings: [...aboutSettings, ...warnings].slice(0, MAX_WARNINGS),
  };
}

function doubtsAboutFares(layout: Layout, { target, time }: RouteSettings, file: string): string[] {
  const fares = moneyOf(centsWithinReach(layout, time * FRAMES_PER_SECOND));
  // A route with no passengers has its own warning.
  if (fares >= target || !layout.placements.some(({ kind }) => kind === 'passenger')) return [];
  return [
    `${file}: with its rain and coins, the fares within reach come to ${formatMoney(fares)}, but a shift is won at ${formatMoney(target)}. Add passengers, or make their trips longer.`,
  ];
}

function factsOf({ placements, showers }: Layout): JsonObject {
  const passengers = placements.filter((placement) => placement.kind === 'passenger');
  return {
    passengers: passengers.length,
    coins: placements.filter(({ kind }) => kind === 'coin').length,
    invincibility: placements.filter(({ kind }) => kind === 'invincibility').length,
    fares: passengers.map(({ yDistance, priority }) => moneyOf(fareCents(yDistance, priority))),
    rainFrames: showers.reduce((sum, [start, end]) => sum + end - start, 0),
  };
}

/** A route that has any setting is shown them all, as they will be played. */
function settingFactsOf(written: WrittenSettings): JsonObject {
  if (Object.keys(written).length === 0) return {};
  const { scenery, medals, ...others } = settled(written);
  return {
    settings: {
      ...others,
      scenery: SCENERY_NAMES[scenery],
      medals: { gold: medals.gold, silver: silverOf(medals) },
    },
  };
}
