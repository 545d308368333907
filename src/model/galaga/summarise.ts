import { plural } from '../core/plural';
import { pairOf } from '../core/seats';
import type { RunSummary, SeatResult } from '../core/World';
import type { GalagaWorld } from './GalagaWorld';
import type { Player } from './ship/Player';

const REASONS = {
  destroyed: 'Your last ship was destroyed.',
  captured: 'Your last ship was captured.',
  abandoned: 'You ended the run.',
  timeUp: 'You lasted the full five minutes.',
} as const;

export type Ending = keyof typeof REASONS;

const BOTH_OUT = 'You were both out of ships.';
const REASONS_FOR_TWO: Record<Ending, string> = { ...REASONS, destroyed: BOTH_OUT, captured: BOTH_OUT };

export function summarise({ ending, level, field }: GalagaWorld): RunSummary {
  const { shots, hits, hitRatio } = field.stats;
  const { team } = field;
  return {
    reason: ending === null ? 'The run is still going.' : (team.isPair ? REASONS_FOR_TWO : REASONS)[ending],
    figures: [
      { label: 'Stage', value: String(level) },
      { label: 'Shots', value: String(shots) },
      { label: 'Hits', value: String(hits) },
      { label: 'Hit ratio', value: `${(100 * hitRatio).toFixed(1)}%` },
    ],
    ...(team.isPair && { seats: pairOf((seat) => resultOf(team.shipOf(seat).player)) }),
  };
}

function resultOf({ score, kills, rescues }: Player): SeatResult {
  const rescued = rescues > 0 ? `, ${plural(rescues, 'rescue')}` : '';
  return { score, note: plural(kills, 'kill') + rescued, isWinner: false };
}
