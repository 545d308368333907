import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Pair, Seat } from '../../model/core/seats';
import type { CraftId } from '../../model/galaga/kinds';
import type { Ship } from '../../model/galaga/ship/Ship';
import { PALETTE } from '../core/palette';

/** Each seat's colour and marks. In Arcade the first flies a dart and the second a fork, so that colour is never needed. */
export const LIVERIES = [
  { level: 'ship', captive: 'captive', life: 'life', glow: PALETTE.cyan },
  { level: 'fork', captive: 'forkCaptive', life: 'forkLife', glow: PALETTE.gold },
] as const satisfies Pair<object>;

/** Each craft's sprite, by seat. */
export const HULLS = {
  dart: ['ship', 'fork'],
  swift: ['swift', 'swiftGold'],
  anvil: ['anvil', 'anvilGold'],
} as const satisfies Record<CraftId, Pair<string>>;

export function hullOf({
  craft,
  player,
}: Pick<ReadOnly<Ship>, 'craft' | 'player'>): (typeof HULLS)[CraftId][Seat] {
  return HULLS[craft][player.seat];
}
