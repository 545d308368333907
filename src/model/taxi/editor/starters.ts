// What a new route can begin from.
import type { LevelFiles } from '../../core/levels/LevelFiles';
import type { BuiltInRoute } from '../routes/builtInRoutes';
import { joinShowers } from '../routes/readWeather';
import type { Placement, Route } from '../routes/Route';
import { routePlanSchema, type Layout } from '../routes/RoutePlan';
import { SeededRoute } from '../routes/SeededRoute';
import { GENERATOR, SHIFT, TAXI } from '../tuning';
import { USUAL_NAMES } from './fileNames';
import { formatRoute } from './formatRoute';
import { draftOfLayout, type RouteDraft } from './RouteDraft';

/** A minute's shift that can be won as it is, with room for more. */
export const TEMPLATE: RouteDraft = draftOfLayout(
  {
    taxi: TAXI.start,
    driver: TAXI.start,
    placements: [
      { kind: 'passenger', x: 280, y: 400, priority: 2, endX: 280, yDistance: 300, hasUmbrella: true },
      { kind: 'passenger', x: 700, y: -4400, priority: 2, endX: 700, yDistance: 400, hasUmbrella: false },
      { kind: 'coin', x: 480, y: -8200 },
      { kind: 'passenger', x: 700, y: -9400, priority: 3, endX: 280, yDistance: 400, hasUmbrella: true },
    ],
    showers: [],
  },
  { target: 150, time: 60, scenery: 'downtown' },
);

export function starterFiles(draft: RouteDraft): LevelFiles {
  return { folderName: 'My Route', chosen: USUAL_NAMES.objects, files: formatRoute(draft, USUAL_NAMES) };
}

/** A route that is made from a seed is set down as the first seed makes it. */
export function draftOfBuiltIn(route: BuiltInRoute): RouteDraft {
  const { layout } = routePlanSchema.parse(route.level.content);
  const settings = { scenery: route.scenery, medals: { gold: route.goldSeconds } };
  return draftOfLayout(layout ?? oneShiftOf(new SeededRoute(route, 1, GENERATOR.gapPx.shift)), settings);
}

function oneShiftOf(route: Route): Layout {
  const { taxi, driver } = route;
  const farY = taxi.y - SHIFT.frames * TAXI.forwardPxPerFrame;
  const placements: Placement[] = [];
  for (
    let next = route.placement(0);
    next !== undefined && next.y >= farY;
    next = route.placement(placements.length)
  )
    placements.push(next);
  const frames = Array.from({ length: SHIFT.frames }, (_, start) => ({ start, end: start + 1 }));
  return {
    taxi,
    driver,
    placements,
    showers: joinShowers(frames.filter(({ start }) => route.rainsAt(start))),
  };
}
