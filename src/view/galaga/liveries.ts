import type { Pair } from '../../model/core/seats';
import { PALETTE } from '../core/palette';

/** Each seat's ship: a dart for the first and a fork for the second, so that colour is never needed to tell them. */
export const LIVERIES = [
  { level: 'ship', banking: 'shipBanking', captive: 'captive', life: 'life', glow: PALETTE.cyan },
  { level: 'fork', banking: 'forkBanking', captive: 'forkCaptive', life: 'forkLife', glow: PALETTE.gold },
] as const satisfies Pair<object>;
