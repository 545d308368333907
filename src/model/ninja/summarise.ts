import { formatTicks } from '../core/time';
import type { RunSummary } from '../core/World';
import type { NinjaWorld } from './NinjaWorld';

const REASONS = {
  passed: 'Every copy is rounded up. Master Sagi almost smiles.',
  caught: 'Yoru tracked you down.',
  outraced: 'Yoru won the race.',
  abandoned: 'You ended the run.',
} as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, stars, stats }: NinjaWorld): RunSummary {
  return {
    reason: ending === null ? '' : REASONS[ending],
    figures: [
      { label: 'Levels won', value: String(stars.length) },
      { label: 'Stars', value: String(stars.reduce((sum, earned) => sum + earned, 0)) },
      { label: 'Catches', value: String(stats.catches) },
      { label: 'Time', value: formatTicks(stats.ticks) },
    ],
  };
}
