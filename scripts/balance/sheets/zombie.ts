import type { EscapeWorld } from '../../../src/model/zombie/escape/EscapeWorld';
import { SURVIVOR_IDS } from '../../../src/model/zombie/escape/kinds';
import { WAVES } from '../../../src/model/zombie/escape/waves/waves';
import { GUN_KINDS } from '../../../src/model/zombie/kinds';
import { totalOf } from '../../../src/model/zombie/Stats';
import type { BalanceSheet } from '../BalanceSheet';

/** A zombie this near must be shot or run from. */
const PRESSING_PX = 120;

export const sheet: BalanceSheet<EscapeWorld> = {
  game: 'zombie',
  mode: 'escape',
  steps: WAVES.map((_, index) => `Wave ${index + 1}`),
  variants: [
    ...GUN_KINDS.map((gun) => ({ name: gun, habit: gun })),
    ...SURVIVOR_IDS.slice(1).map((id) => ({ name: id, characters: [id] })),
  ],
  tags: {
    label: 'Perk',
    mostShare: 0.7,
    of: ({ player }) => player.build.holdings.map(({ source }) => source),
  },
  extrasOf: ({ players, player }) => ({
    Kills: totalOf('kills', players),
    'Cash earned': player.stats.earned,
    'Different perks': player.build.holdings.length,
    'Hearts lost': player.stats.livesLost,
  }),
  stepOf: ({ level, task }) => level - 1 + Math.min(0.99, task === undefined ? 0 : task.done / task.target),
  isBusy: ({ arena, player }) => arena.crowd.within(player, PRESSING_PX).length > 0,
};
