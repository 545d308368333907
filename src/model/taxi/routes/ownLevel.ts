import { fingerprint } from '../../core/fingerprint';
import type { LevelData } from '../../core/GameRules';
import { FRAMES_PER_SECOND } from '../tuning';
import { inRoadOrder } from './FixedRoute';
import type { Layout, RoutePlan, Terms } from './RoutePlan';
import { settled, unusualRules, type WrittenSettings } from './settings';

/** A player's own route, as a level. It keeps its score table under any name, however it is saved and in any order. */
export function ownLevel(name: string, layout: Layout, written: WrittenSettings): LevelData {
  const { scenery, medals } = settled(written);
  const rules = unusualRules(written);
  const terms = termsOf({ ...rules, medals });
  const content: RoutePlan = {
    id: null,
    scenery,
    goldSeconds: medals.gold,
    layout,
    ...(Object.keys(terms).length > 0 && { terms }),
  };
  const key = fingerprint(
    JSON.stringify({ ...layout, placements: inRoadOrder(layout.placements), ...rules }),
  );
  return { key, name, content };
}

function termsOf({ target, time, traffic, medals }: WrittenSettings): Terms {
  return {
    ...(target !== undefined && { targetCents: Math.round(100 * target) }),
    ...(time !== undefined && { startFrames: Math.round(time * FRAMES_PER_SECOND) }),
    ...(traffic !== undefined && { trafficPercent: traffic }),
    ...(medals?.silver !== undefined && { silverSeconds: medals.silver }),
  };
}
