import type { NonEmpty } from '../core/NonEmpty';
import type { Scorecard, StoredAttempt } from '../records/Scorecard';
import type { SeatPlayer } from '../records/StoredRun';
import type { Ghost } from '../replay/Ghost';
import { Attempt } from './Attempt';
import { isOfHeat, type Heat } from './Heat';
import { totalOf } from './scorecards';

/** Whose go it is, and at what. */
export interface Turn {
  readonly entrant: SeatPlayer;
  readonly heat: Heat;
}

/** An earlier try at a heat, to be raced. */
export interface Rival {
  readonly name: string;
  readonly attempt: StoredAttempt;
}

export interface Placing {
  readonly name: string;
  /** From 1. Equal scores share one. */
  readonly place: number;
  /** For each heat, or null if it is yet to be played. */
  readonly points: readonly (number | null)[];
  readonly score: number;
}

/** Some heats, and those who take turns at them: a day, a party, or one event alone. */
export class Contest {
  /** Some of it has been played at a lower speed. */
  assisted = false;
  private readonly attempts = new Map<SeatPlayer, Attempt[]>();

  constructor(
    readonly heats: readonly Heat[],
    readonly entrants: NonEmpty<SeatPlayer>,
    private readonly rivals: readonly Rival[] = [],
  ) {}

  static rivalsIn({ name, attempts }: Scorecard): Rival[] {
    return attempts.map((attempt) => ({ name, attempt }));
  }

  /** In each heat the leader goes first, so that the others have a ghost to chase. Null once all is played. */
  get turn(): Turn | null {
    for (const [index, heat] of this.heats.entries()) {
      const scoreOf = (entrant: SeatPlayer): number => totalOf(this.attemptsOf(entrant).slice(0, index));
      const entrant = this.entrants
        .toSorted((a, b) => scoreOf(b) - scoreOf(a))
        .find((each) => this.attemptsOf(each)[index]?.isOver !== true);
      if (entrant !== undefined) return { entrant, heat };
    }
    return null;
  }

  /** Best first. A rival is listed with as many heats as have been played, so that the scores compare. */
  get placings(): Placing[] {
    const played = this.entrants.map((entrant) => ({
      name: entrant.name,
      points: this.heats.map((heat) => this.finishedAt(entrant, heat)?.points ?? null),
    }));
    const raced = [...new Set(this.rivals.map(({ name }) => name))].map((name) => ({
      name: `${name}'s ghost`,
      points: this.heats.map((heat) => {
        const rival = this.rivals.find((each) => each.name === name && isOfHeat(each.attempt, heat));
        return this.finishedAt(this.entrants[0], heat) === undefined ? null : (rival?.attempt.points ?? 0);
      }),
    }));
    const rows = [...played, ...raced].map((row) => ({
      ...row,
      score: row.points.reduce<number>((sum, points) => sum + (points ?? 0), 0),
    }));
    return rows
      .map((row) => ({ ...row, place: 1 + rows.filter(({ score }) => score > row.score).length }))
      .sort((a, b) => a.place - b.place);
  }

  /** In the order of the heats. The last may not be over. */
  attemptsOf(entrant: SeatPlayer): readonly Attempt[] {
    return this.attempts.get(entrant) ?? [];
  }

  /** The one that was begun, or else a new one. */
  attemptFor({ entrant, heat }: Turn): Attempt {
    const begun = this.attemptsOf(entrant).find((attempt) => attempt.heat === heat);
    if (begun !== undefined) return begun;
    const attempt = new Attempt(heat);
    this.attempts.set(entrant, [...this.attemptsOf(entrant), attempt]);
    return attempt;
  }

  /** Takes up the first entrant's attempts where they were left, in the middle of one if need be. */
  resume({ attempts, assisted }: Scorecard): void {
    this.assisted = assisted;
    const restored = this.heats.flatMap((heat) =>
      attempts.filter((stored) => isOfHeat(stored, heat)).map((stored) => Attempt.restore(heat, stored)),
    );
    this.attempts.set(this.entrants[0], restored);
  }

  /** The best try so far at this heat, by a rival or by an entrant. */
  bestAt(heat: Heat): Rival | null {
    const finished = this.entrants.flatMap((entrant) => {
      const attempt = this.finishedAt(entrant, heat);
      return attempt === undefined ? [] : { name: entrant.name, attempt: attempt.store() };
    });
    const all = [...this.rivals.filter(({ attempt }) => isOfHeat(attempt, heat)), ...finished];
    return all.sort((a, b) => b.attempt.points - a.attempt.points)[0] ?? null;
  }

  ghostAt(heat: Heat): Ghost | null {
    const best = this.bestAt(heat);
    return best && Attempt.ghostOf(best.name, heat, best.attempt);
  }

  /** The same heats from the start, against the best try at each. */
  again(): Contest {
    return new Contest(
      this.heats,
      this.entrants,
      this.heats.flatMap((heat) => this.bestAt(heat) ?? []),
    );
  }

  private finishedAt(entrant: SeatPlayer, heat: Heat): Attempt | undefined {
    return this.attemptsOf(entrant).find((attempt) => attempt.heat === heat && attempt.isOver);
  }
}
