import type { LevelData, WorldSetup } from '../../core/GameRules';
import { rulesOfMode } from '../modes';
import { USUAL_GOLD_SECONDS } from '../tuning';
import { FixedRoute } from './FixedRoute';
import type { Route } from './Route';
import { routePlanSchema, type RoutePlan } from './RoutePlan';
import { SeededRoute } from './SeededRoute';

const OPEN_ROAD: RoutePlan = { id: null, scenery: 'tour', goldSeconds: USUAL_GOLD_SECONDS, layout: null };

/** Worlds are restored often, and a route may have 100,000 rows to check and sort. */
const fixedRoutes = new WeakMap<LevelData, Route>();

export function routeOf({ level, seed, mode }: WorldSetup): Route {
  const seeded = (plan: RoutePlan): Route => new SeededRoute(plan, seed, rulesOfMode(mode).gapPx);
  if (level === null) return seeded(OPEN_ROAD);
  const known = fixedRoutes.get(level);
  if (known !== undefined) return known;

  const { data: plan } = routePlanSchema.safeParse(level.content);
  if (plan === undefined) throw new TypeError(`"${level.name}" is not a route of Night Taxi.`);
  if (plan.layout === null) return seeded(plan);
  const route = new FixedRoute(plan, plan.layout);
  fixedRoutes.set(level, route);
  return route;
}
