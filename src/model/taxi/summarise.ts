import { formatTicks } from '../core/time';
import type { RunSummary } from '../core/World';
import { formatMoney, moneyOf } from './money';
import type { TaxiWorld } from './TaxiWorld';
import { FRAMES_PER_TICK, SHIFT } from './tuning';

const REASONS = {
  targetMet: `You earned the ${moneyOf(SHIFT.targetCents)}`,
  timeUp: 'Time ran out',
  driverDied: 'The driver died',
  passengerDied: 'A passenger died',
  taxiLeftBehind: 'You left the new taxi behind',
  ended: 'You ended the run',
} as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, medal, clock, street: { stats } }: TaxiWorld): RunSummary {
  const time =
    medal === null
      ? { label: 'Time driven', value: formatTicks(clock.frame / FRAMES_PER_TICK) }
      : { label: 'Time left', value: formatTicks(clock.remaining.framesLeft / FRAMES_PER_TICK) };
  return {
    reason: `${REASONS[ending ?? 'ended']}${medal === null ? '' : `, and a ${medal} medal`}.`,
    figures: [
      { label: 'Fares', value: String(stats.fares) },
      { label: 'Best fare', value: formatMoney(moneyOf(stats.bestFareCents)) },
      { label: 'Taxis lost', value: String(stats.taxisLost) },
      time,
    ],
  };
}
