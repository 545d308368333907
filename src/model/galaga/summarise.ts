import type { RunSummary } from '../core/World';
import type { GalagaWorld } from './GalagaWorld';

const REASONS = {
  destroyed: 'Your last ship was destroyed.',
  captured: 'Your last ship was captured.',
  abandoned: 'You ended the run.',
  timeUp: 'You lasted the full five minutes.',
} as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, level, field }: GalagaWorld): RunSummary {
  const { shots, hits, hitRatio } = field.stats;
  return {
    reason: ending === null ? 'The run is still going.' : REASONS[ending],
    figures: [
      { label: 'Stage', value: String(level) },
      { label: 'Shots', value: String(shots) },
      { label: 'Hits', value: String(hits) },
      { label: 'Hit ratio', value: `${(100 * hitRatio).toFixed(1)}%` },
    ],
  };
}
