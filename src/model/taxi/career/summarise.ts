import { plural } from '../../core/plural';
import type { Figure, RunSummary } from '../../core/World';
import { formatMoney, moneyOf } from '../money';
import { PARTS, type PartId } from './garage/parts';
import type { CareerEnding } from './kinds';
import type { Stats } from './Stats';
import type { Night } from './Night';
import { planOf } from './nights';

interface Career {
  readonly ending: CareerEnding | null;
  readonly night: Night;
  readonly stats: Stats;
  readonly stars: readonly number[];
  readonly starCount: number;
  readonly garage: { readonly fitted: readonly PartId[] };
  readonly isSingleNight: boolean;
}

export function summarise(career: Career): RunSummary {
  const { ending, night, stats, starCount, isSingleNight } = career;
  return {
    reason: reasonFor(ending, night),
    figures: [
      { label: 'Stars', value: String(starCount) },
      { label: 'Fares', value: String(stats.fares) },
      { label: 'Best fare', value: formatMoney(moneyOf(stats.bestFareCents)) },
      { label: 'Best combo', value: String(stats.bestCombo) },
    ],
    ...(!isSingleNight && { breakdown: { title: 'Nights and Cab', rows: logOf(career) } }),
  };
}

/** The nights that were driven, then the parts that were fitted. */
function logOf({ stars, night, garage }: Career): Figure[] {
  return [
    ...stars.map((count, index) => ({ label: planOf(index + 1).name, value: plural(count, 'star') })),
    ...(night.stage === 'passed' ? [] : [{ label: night.plan.name, value: 'Reached' }]),
    ...garage.fitted.map((part) => ({ label: PARTS[part].name, value: 'Fitted' })),
  ];
}

function reasonFor(ending: CareerEnding | null, { stage, hasRent, rentCents, meter, plan }: Night): string {
  if (ending === 'paidOff') return 'The cab is paid off, and yours.';
  if (ending === 'ended' || ending === null) return 'You ended the run.';
  if (stage === 'passed') return `You made the rent in ${plan.name}.`;
  if (hasRent) return 'Mags missed her plane.';
  return `You were ${formatMoney(moneyOf(rentCents - meter.cents))} short of the rent in ${plan.name}.`;
}
