import { fingerprint } from '../../core/fingerprint';
import type { JsonObject } from '../../core/Json';
import type { LevelReader } from '../../core/levels/LevelReader';
import { fareCents, formatMoney, moneyOf } from '../money';
import { SHIFT, USUAL_GOLD_SECONDS } from '../tuning';
import { inRoadOrder } from './FixedRoute';
import { centsWithinReach } from './reach';
import { readObjects } from './readObjects';
import { readWeather } from './readWeather';
import { claimOn, findRouteFiles, isRouteText } from './routeFiles';
import type { Layout, RoutePlan } from './RoutePlan';

/** A generated file may make one mistake 100,000 times. */
const MAX_WARNINGS = 100;

export const routeReader: LevelReader = {
  kind: 'route',
  description: 'a route (.csv)',
  mode: 'shift',
  claims: claimOn,
  recognises: ({ text }) => isRouteText(text),

  async read(source) {
    const warnings: string[] = [];
    const { objects, weather } = await findRouteFiles(source, warnings);
    const layout = {
      ...readObjects(objects, warnings),
      showers: weather === null ? [] : readWeather(weather, warnings),
    };
    const content: RoutePlan = { id: null, scenery: 'tour', goldSeconds: USUAL_GOLD_SECONDS, layout };

    // The same route keeps its score table under any name, however it is saved and in any order.
    const key = fingerprint(JSON.stringify({ ...layout, placements: inRoadOrder(layout.placements) }));
    const stem = objects.name.replace(/(\.csv)?\.\w+$/i, '');
    const name = /^gameObjects$/i.test(stem) ? source.folderName : stem;
    return {
      level: { key, name, content },
      warnings: [...warnings.slice(0, MAX_WARNINGS), ...doubtsAboutFares(layout, objects.name)],
      parts: [objects.name, ...(weather === null ? [] : [weather.name])],
      facts: () => factsOf(layout),
    };
  },
};

function doubtsAboutFares(layout: Layout, file: string): string[] {
  const cents = centsWithinReach(layout);
  // A route with no passengers has its own warning.
  if (cents >= SHIFT.targetCents || !layout.placements.some(({ kind }) => kind === 'passenger')) return [];
  const [fares, target] = [cents, SHIFT.targetCents].map((amount) => formatMoney(moneyOf(amount)));
  return [
    `${file}: with its rain and coins, the fares within reach come to ${fares}, but a shift is won at ${target}. Add passengers, or make their trips longer.`,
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
