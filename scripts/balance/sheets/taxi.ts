import { secondsToTicks } from '../../../src/model/core/time';
import type { CareerWorld } from '../../../src/model/taxi/career/CareerWorld';
import { PARTS } from '../../../src/model/taxi/career/garage/parts';
import { NIGHTS } from '../../../src/model/taxi/career/nights';
import { SIGHT } from '../../../src/model/taxi/career/tuning';
import type { BalanceSheet } from '../BalanceSheet';

export const sheet: BalanceSheet<CareerWorld> = {
  game: 'taxi',
  mode: 'career',
  steps: NIGHTS.map(({ name }) => name),
  variants: ['speed', 'nerve', 'service'].map((trade) => ({ name: `${trade} parts`, habit: trade })),
  tags: { label: 'part', mostShare: 0.9, of: ({ garage }) => garage.fitted.map((id) => PARTS[id].name) },

  extrasOf: ({ stats, garage }) => ({
    'hired %': Math.round((100 * stats.hiredTicks) / stats.drivenTicks),
    'crashes a minute': Math.round((10 * stats.crashes * secondsToTicks(60)) / stats.drivenTicks) / 10,
    'best combo': stats.bestCombo,
    'parts fitted': garage.fitted.length,
  }),

  // A night is lost only at its end, so how far a run got through it is how much of the rent it made.
  stepOf: ({ night }) => night.number - 1 + Math.min(0.99, night.meter.cents / night.rentCents),
  isBusy: ({ night: { cab, road } }) => road.fares.some(({ from }) => cab.y - from.y < SIGHT.aheadPx),
};
