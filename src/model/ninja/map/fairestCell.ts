import type { Pair } from '../../core/seats';
import { CODE, MATCH } from '../tuning';
import type { Level } from './Level';
import { cellsWith } from './MapDraft';

/** Of the cells where the map starts a target or the player, the one most nearly an equal, short walk from both players. */
export function fairestCell({ map, pathsToPlayers }: Level, players: Pair<number>): number {
  const { steps, unfairnessWeight } = MATCH.decider;
  let best = { cell: players[0], cost: Infinity };
  for (const cell of cellsWith(map, CODE.target, CODE.targetSpawn, CODE.player)) {
    const first = pathsToPlayers[0].stepsBetween(cell, players[0]);
    const second = pathsToPlayers[1].stepsBetween(cell, players[1]);
    if (first === null || second === null) continue;
    const cost = unfairnessWeight * Math.abs(first - second) + Math.abs(Math.min(first, second) - steps);
    if (cost < best.cost) best = { cell, cost };
  }
  return best.cell;
}
