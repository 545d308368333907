import { plural } from '../core/plural';
import type { RunSummary, SeatResult } from '../core/World';
import type { Player } from './Player';
import { totalOf } from './Stats';
import type { ZombieWorld } from './ZombieWorld';

const REASONS = { overrun: 'The dead caught up with you.', abandoned: 'You ended the run.' } as const;

export type Ending = keyof typeof REASONS;

export function summarise({ ending, clock, arena: { players } }: ZombieWorld): RunSummary {
  const [first, second] = players;
  return {
    reason: ending === null ? 'The run is still going.' : REASONS[ending],
    figures: [
      { label: 'Survived', value: clock },
      { label: 'Kills', value: String(totalOf('kills', players)) },
      { label: 'Bosses', value: String(totalOf('bossKills', players)) },
      { label: 'Spent', value: `$${totalOf('spent', players)}` },
    ],
    ...(second && { seats: [resultOf(first), resultOf(second)] }),
  };
}

function resultOf({ stats: { earned, kills, pickUps } }: Player): SeatResult {
  return { score: earned, note: `${plural(kills, 'kill')}, ${plural(pickUps, 'pick-up')}`, isWinner: false };
}
