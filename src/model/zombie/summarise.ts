import type { RunSummary } from '../core/World';
import type { ZombieWorld } from './ZombieWorld';

const REASONS = { overrun: 'The dead caught up with you.', abandoned: 'You ended the run.' } as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, clock, arena }: ZombieWorld): RunSummary {
  const { kills, bossKills, spent } = arena.stats;
  return {
    reason: ending === null ? 'The run is still going.' : REASONS[ending],
    figures: [
      { label: 'Survived', value: clock },
      { label: 'Kills', value: String(kills) },
      { label: 'Bosses', value: String(bossKills) },
      { label: 'Spent', value: `$${spent}` },
    ],
  };
}
