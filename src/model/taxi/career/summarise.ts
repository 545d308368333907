import type { RunSummary } from '../../core/World';
import { formatMoney, moneyOf } from '../money';
import type { CareerEnding } from './kinds';
import type { Stats } from './Stats';
import type { Night } from './Night';

interface Career {
  readonly ending: CareerEnding | null;
  readonly night: Night;
  readonly stats: Stats;
  readonly starCount: number;
}

export function summarise({ ending, night, stats, starCount }: Career): RunSummary {
  return {
    reason: reasonFor(ending, night),
    figures: [
      { label: 'Stars', value: String(starCount) },
      { label: 'Fares', value: String(stats.fares) },
      { label: 'Best fare', value: formatMoney(moneyOf(stats.bestFareCents)) },
      { label: 'Best combo', value: String(stats.bestCombo) },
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
