import { TICKS_PER_SECOND } from '../../core/time';
import { TARGET_CODES } from '../stealth/tuning';
import { CODE, PAR, PLAYER } from '../tuning';
import { Level } from './Level';
import { cellsWith, type MapDraft } from './MapDraft';
import { NearestFinder } from './NearestFinder';
import type { TileMap } from './TileMap';

/**
 * A level's estimate of par knows only how much floor there is, so in a winding maze it can be shorter than the walk.
 * Such a map is given a par of its own. The estimate itself cannot change: points depend on it, and so old replays do.
 */
export function withFairPar(draft: MapDraft): MapDraft {
  const { map, settings, parTicks } = new Level(draft);
  if (settings.par !== null) return draft;
  const walkTicks = stepsRoundTargets(map) * PLAYER.ticksPerCell;
  if (walkTicks <= parTicks) return draft;
  const par = PAR.baseSeconds + Math.ceil(walkTicks / TICKS_PER_SECOND);
  return { ...draft, comments: [...draft.comments, { text: `par: ${par}`, row: draft.height }] };
}

/** A walk from the player to each target and basket, always to the nearest next. No shortest walk is longer. */
function stepsRoundTargets(map: TileMap): number {
  const finder = new NearestFinder(map);
  const left = new Set(cellsWith(map, ...TARGET_CODES, CODE.targetSpawn));
  const [player] = cellsWith(map, CODE.player);
  let steps = 0;
  let next = player === undefined ? null : finder.nearestOf(left, player);
  while (next !== null) {
    steps += next.steps;
    left.delete(next.cell);
    next = finder.nearestOf(left, next.cell);
  }
  return steps;
}
