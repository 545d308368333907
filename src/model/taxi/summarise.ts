import { formatTicks } from '../core/time';
import type { RunSummary } from '../core/World';
import { formatMoney, moneyOf, targetText } from './money';
import type { TaxiWorld } from './TaxiWorld';
import { FRAMES_PER_TICK } from './tuning';

const REASONS = {
  targetMet: 'You earned the',
  timeUp: 'Time ran out',
  driverDied: 'The driver died',
  passengerDied: 'A passenger died',
  taxiLeftBehind: 'You left the new taxi behind',
  ended: 'You ended the run',
} as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, medal, clock, mode, street: { stats } }: TaxiWorld): RunSummary {
  const time =
    medal === null
      ? { label: 'Time driven', value: formatTicks(clock.frame / FRAMES_PER_TICK) }
      : { label: 'Time left', value: formatTicks(clock.remaining.framesLeft / FRAMES_PER_TICK) };
  const winnings = medal === null ? '' : ` ${targetText(mode)}, and a ${medal} medal`;
  return {
    reason: `${REASONS[ending ?? 'ended']}${winnings}.`,
    figures: [
      { label: 'Fares', value: String(stats.fares) },
      { label: 'Best fare', value: formatMoney(moneyOf(stats.bestFareCents)) },
      { label: 'Taxis lost', value: String(stats.taxisLost) },
      time,
    ],
  };
}
