import type { Attempt } from '../../model/pentathlon/Attempt';
import type { Contest } from '../../model/pentathlon/Contest';
import type { Heat } from '../../model/pentathlon/Heat';
import { markOf, tableOn, type NamedResult } from '../../model/pentathlon/results';
import { scorecardOf } from '../../model/pentathlon/scorecards';
import type { PentathlonBridge, RecordsBridge } from '../../model/records/bridge';
import { mergeLogbooks, NO_LOGBOOK, type EventBest, type Logbook } from '../../model/records/Logbook';
import { scorecardFromBytes, type Scorecard } from '../../model/records/Scorecard';
import type { SeatPlayer } from '../../model/records/StoredRun';
import { newId } from '../services/newId';
import type { Records } from '../services/Records';

interface Dependencies {
  readonly desktop: Pick<PentathlonBridge, 'readLogbooks' | 'storeScorecard'> &
    Pick<RecordsBridge, 'readReplay'>;
  readonly records: Pick<Records, 'profile' | 'profiles'>;
}

/** The page's copy of every profile's logbook. A change shows here at once, and goes to the disk behind it. */
export class Logbooks {
  private books: Readonly<Record<string, Logbook>> = {};

  constructor(private readonly deps: Dependencies) {}

  /** The playing profile's. */
  get own(): Logbook {
    return this.of(this.deps.records.profile.id);
  }

  /** They are read when the Pentathlon is opened, so they cost a launch nothing. */
  async load(): Promise<void> {
    this.books = await this.deps.desktop.readLogbooks();
  }

  tableOn(date: string): NamedResult[] {
    return tableOn(date, this.deps.records.profiles, (profile) => this.of(profile));
  }

  bestAt({ rules, event }: Pick<Heat, 'rules' | 'event'>, book = this.own): EventBest | undefined {
    return book.bests.find((best) => best.game === rules.id && best.event === event.id);
  }

  /** Rejects with a message for the player. */
  async cardOf({ card }: { readonly card: string }): Promise<Scorecard> {
    return scorecardFromBytes(await this.deps.desktop.readReplay(card), 'The stored result');
  }

  /** A first try as it stands, even in the middle of an event. So leaving loses nothing, and earns no second try. */
  keepDay(id: string, date: string, contest: Contest): void {
    const [entrant] = contest.entrants;
    const attempts = contest.attemptsOf(entrant);
    const { assisted } = contest;
    const card = scorecardOf(
      { date, name: entrant.name, assisted },
      attempts.map((attempt) => attempt.store()),
    );
    const over = attempts.filter(({ isOver }) => isOver);
    const points = Object.fromEntries(over.map((attempt) => [attempt.heat.rules.id, attempt.points]));
    const mark = contest.turn === null ? markOf(card) : null;
    this.store(entrant.profile, id, card, {
      days: [{ card: id, date, friend: null, points, mark, assisted }],
      bests: [],
    });
  }

  /** True if it is that player's best at its event. */
  keepIfBest({ name, profile }: SeatPlayer, attempt: Attempt, assisted: boolean): boolean {
    const best = this.bestAt(attempt.heat, this.of(profile));
    if (profile === null || attempt.points <= (best?.points ?? 0)) return false;
    const stored = attempt.store();
    const entry = {
      card: best?.card ?? newId(),
      game: stored.game,
      event: stored.event,
      points: stored.points,
    };
    this.store(profile, entry.card, scorecardOf({ date: null, name, assisted }, [stored]), {
      days: [],
      bests: [entry],
    });
    return true;
  }

  /** For a scorecard that has been verified. One that is in the day's table already is not entered again. */
  enterFriend(date: string, card: Scorecard): void {
    const mark = markOf(card);
    if (this.tableOn(date).some((result) => result.mark === mark)) return;
    const points = Object.fromEntries(card.attempts.map((attempt) => [attempt.game, attempt.points]));
    const result = { card: newId(), date, friend: card.name, points, mark, assisted: card.assisted };
    this.store(this.deps.records.profile.id, result.card, card, { days: [result], bests: [] });
  }

  private of(profile: string | null): Logbook {
    return this.books[profile ?? ''] ?? NO_LOGBOOK;
  }

  private store(profile: string | null, id: string, card: Scorecard, entries: Logbook): void {
    if (profile === null) return;
    this.books = { ...this.books, [profile]: mergeLogbooks(entries, this.of(profile)) };
    void this.deps.desktop.storeScorecard(profile, id, card, entries);
  }
}
