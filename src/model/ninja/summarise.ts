import { pairOf } from '../core/seats';
import { sumOf } from '../core/sumOf';
import { formatTicks } from '../core/time';
import type { RunSummary } from '../core/World';
import type { Match } from './Match';
import type { NinjaWorld } from './NinjaWorld';
import { HEROES } from './tuning';

const REASONS = {
  passed: 'Every copy is rounded up. Master Sagi almost smiles.',
  caught: 'Yoru tracked you down.',
  outraced: 'Yoru won the race.',
  matchOver: 'The match is over.',
  abandoned: 'You ended the run.',
} as const;

const DUEL_WON = 'Yoru takes off his mask, and bows. He never heard you coming.';

export type Ending = keyof typeof REASONS;

export function summarise(world: NinjaWorld): RunSummary {
  return world.match === null ? summariseExam(world) : summariseMatch(world, world.match);
}

function summariseMatch({ ending, scores, stats }: NinjaWorld, match: Match): RunSummary {
  const { wins, catches, winner } = match;
  return {
    reason: ending === null ? '' : `${REASONS[ending]} ${verdictOn(match)}`.trim(),
    figures: [
      { label: 'Rounds', value: wins.join('-') },
      { label: 'Catches', value: catches.join('-') },
      { label: 'Knock-downs', value: String(stats.knockDowns) },
      { label: 'Time', value: formatTicks(stats.ticks) },
    ],
    seats: pairOf((seat) => ({
      score: scores[seat],
      note: `${wins[seat]} ${wins[seat] === 1 ? 'round' : 'rounds'} won`,
      isWinner: seat === winner,
    })),
    isDraw: match.isOver && winner === null,
  };
}

function verdictOn({ isOver, winner, wins }: Match): string {
  if (!isOver) return '';
  if (winner === null) return 'It is a draw.';
  return `${HEROES[winner]} wins${wins[0] === wins[1] ? ' on catches' : ''}.`;
}

function summariseExam({ ending, stars, stats, terms, hasFinished }: NinjaWorld): RunSummary {
  const isShadow = terms.mode.id === 'shadow';
  const reason = ending === null ? '' : REASONS[ending];
  return {
    reason: isShadow && hasFinished ? DUEL_WON : reason,
    figures: [
      { label: 'Levels won', value: String(stars.length) },
      { label: 'Stars', value: String(sumOf(stars)) },
      isShadow
        ? { label: 'Times seen', value: String(stats.alarms) }
        : { label: 'Catches', value: String(stats.catches) },
      { label: 'Time', value: formatTicks(stats.ticks) },
    ],
  };
}
