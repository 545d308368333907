import { fingerprint } from '../../core/fingerprint';
import type { JsonObject } from '../../core/Json';
import type { LevelReader } from '../../core/levels/LevelReader';
import { fareCents, moneyOf } from '../money';
import { USUAL_GOLD_SECONDS } from '../tuning';
import { inRoadOrder } from './FixedRoute';
import { readObjects } from './readObjects';
import { readWeather } from './readWeather';
import { claimOn, findRouteFiles } from './routeFiles';
import type { Layout, RoutePlan } from './RoutePlan';

/** A generated file may make one mistake 100,000 times. */
const MAX_WARNINGS = 100;

export const routeReader: LevelReader = {
  kind: 'route',
  description: 'a route (.csv)',
  mode: 'shift',
  claims: claimOn,

  async read(source) {
    const { objects, weather } = await findRouteFiles(source);
    const warnings: string[] = [];
    const layout = {
      ...readObjects(objects, warnings),
      showers: weather === null ? [] : readWeather(weather, warnings),
    };
    const content: RoutePlan = { id: null, scenery: 'tour', goldSeconds: USUAL_GOLD_SECONDS, layout };

    // The same route keeps its score table under any name, however it is saved and in any order.
    const key = fingerprint(JSON.stringify({ ...layout, placements: inRoadOrder(layout.placements) }));
    const stem = objects.name.replace(/\.\w+$/, '');
    const name = /^gameObjects$/i.test(stem) ? source.folderName : stem;
    return {
      level: { key, name, content },
      warnings: warnings.slice(0, MAX_WARNINGS),
      facts: () => factsOf(layout),
    };
  },
};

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
