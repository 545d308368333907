import { plural } from '../core/plural';
import { pairOf } from '../core/seats';
import { sumOf } from '../core/sumOf';
import { formatTicks } from '../core/time';
import type { Figure, RunSummary } from '../core/World';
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
      note: `${plural(wins[seat], 'round')} won`,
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

function summariseExam(world: NinjaWorld): RunSummary {
  const { ending, stars, stats, terms, course, hasFinished } = world;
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
    ...(isShadow && course.kind === 'campaign' && { breakdown: { title: 'Levels', rows: logOf(world) } }),
  };
}

/** The levels that were won, then the one that was not. */
function logOf({ course, stars, level }: NinjaWorld): Figure[] {
  return Array.from({ length: level - course.firstNumber + 1 }, (_, index) => {
    const count = stars[index];
    return {
      label: course.nameAt(course.firstNumber + index),
      value: count === undefined ? 'Reached' : plural(count, 'star'),
    };
  });
}
