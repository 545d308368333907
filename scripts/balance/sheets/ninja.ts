import { VOWS } from '../../../src/model/ninja/minds/StealthMind';
import type { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { shadow } from '../../../src/model/ninja/shipped';
import type { BalanceSheet } from '../BalanceSheet';

export const sheet: BalanceSheet<NinjaWorld> = {
  game: 'ninja',
  mode: 'shadow',
  steps: shadow.ids.map((id, index) => shadow.levelAt(index + 1).settings.name ?? id),
  // Logs and scrolls each have a level that is built round them, so no run is asked to do without.
  variants: [
    { name: 'No smoke', habit: VOWS.noSmoke },
    { name: 'No dash', habit: VOWS.noDash },
  ],
  stepOf: ({ level }) => level - 1,
  isBusy: ({ phase }) => phase.name === 'hunting',
  extrasOf: ({ grades, stats }) => ({
    'Levels won': grades.length,
    'Won unseen': grades.filter(({ feats }) => feats.includes('unseen')).length,
    '% of time chased': Math.round((100 * stats.chasedTicks) / stats.ticks),
  }),
};
