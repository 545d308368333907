import type { RunSummary } from '../../core/World';
import { formatMoney, moneyOf } from '../money';
import type { CareerEnding } from './kinds';
import type { Logbook } from './Logbook';
import type { Night } from './Night';

interface Career {
  readonly ending: CareerEnding | null;
  readonly night: Night;
  readonly logbook: Logbook;
  readonly starCount: number;
}

export function summarise({ ending, night, logbook, starCount }: Career): RunSummary {
  return {
    reason: reasonFor(ending, night),
    figures: [
      { label: 'Stars', value: String(starCount) },
      { label: 'Fares', value: String(logbook.fares) },
      { label: 'Best fare', value: formatMoney(moneyOf(logbook.bestFareCents)) },
      { label: 'Best combo', value: String(logbook.bestCombo) },
    ],
  };
}

function reasonFor(ending: CareerEnding | null, { stage, hasRent, rentCents, meter, plan }: Night): string {
  if (ending === 'paidOff') return 'The cab is paid off, and yours.';
  if (ending === 'ended' || ending === null) return 'You ended the run.';
  if (stage === 'passed') return `You made the rent in ${plan.name}.`;
  if (hasRent) return 'Mags missed her plane.';
  return `You were ${formatMoney(moneyOf(rentCents - meter.cents))} short of the rent in ${plan.name}.`;
}
