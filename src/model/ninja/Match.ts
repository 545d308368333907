import { pairOf, type Pair, type Seat } from '../core/seats';
import { sumOf } from '../core/sumOf';
import type { Attempt } from './Attempt';
import type { Level } from './map/Level';
import { MATCH } from './tuning';

export interface RoundResult {
  /** Null for a draw. */
  readonly winner: Seat | null;
  readonly catches: Pair<number>;
  /** With the winner's bonus. */
  readonly points: Pair<number>;
  readonly ranOutOfTime: boolean;
}

/** How long a round on this level may last. */
export function roundTicksOn({ parTicks }: Pick<Level, 'parTicks'>): number {
  return Math.max(MATCH.leastRoundTicks, parTicks * MATCH.roundPars);
}

/** The seat with the larger count, or null if they are level. */
function leaderOf([first, second]: Pair<number>): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** Two players' race: the rounds that they have finished, and who is ahead. */
export class Match {
  readonly results: RoundResult[] = [];

  constructor(readonly mostRounds: number) {}

  get wins(): Pair<number> {
    return pairOf((seat) => this.results.filter(({ winner }) => winner === seat).length);
  }

  get catches(): Pair<number> {
    return this.totalOf('catches');
  }

  get points(): Pair<number> {
    return this.totalOf('points');
  }

  /** After the last round, or as soon as those that are left could not make the two level. */
  get isOver(): boolean {
    const [first, second] = this.wins;
    const roundsLeft = this.mostRounds - this.results.length;
    return roundsLeft === 0 || Math.abs(first - second) > roundsLeft;
  }

  /** By rounds, and then by catches. Null until the match is over, and for a draw. */
  get winner(): Seat | null {
    return this.isOver ? (leaderOf(this.wins) ?? leaderOf(this.catches)) : null;
  }

  endRound({ village, targetsLeft }: Attempt): RoundResult {
    const tallies = pairOf((seat) => village.playerIn(seat).tally);
    const catches = pairOf((seat) => tallies[seat].catches);
    const winner = leaderOf(catches);
    const points = pairOf((seat) => tallies[seat].points + (seat === winner ? MATCH.roundPoints : 0));
    const result = { winner, catches, points, ranOutOfTime: targetsLeft > 0 };
    this.results.push(result);
    return result;
  }

  private totalOf(count: 'catches' | 'points'): Pair<number> {
    return pairOf((seat) => sumOf(this.results, (result) => result[count][seat]));
  }
}
