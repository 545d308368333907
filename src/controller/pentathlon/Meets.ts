import type { GameRules } from '../../model/core/GameRules';
import type { NonEmpty } from '../../model/core/NonEmpty';
import { Contest, type Rival } from '../../model/pentathlon/Contest';
import { heatsOfDay, heatsOfParty } from '../../model/pentathlon/draw';
import { heatOf, type Heat } from '../../model/pentathlon/Heat';
import { ownResultOn } from '../../model/pentathlon/results';
import { verifyScorecard } from '../../model/pentathlon/scorecards';
import { scorecardFromBytes, type Scorecard } from '../../model/records/Scorecard';
import type { SeatPlayer } from '../../model/records/StoredRun';
import { messageOf } from '../../model/core/messageOf';
import type { RunStarter } from '../run/RunStarter';
import type { GameLibrary } from '../services/GameLibrary';
import { newId } from '../services/newId';
import type { Records } from '../services/Records';
import { today } from '../services/today';
import type { Logbooks } from './Logbooks';
import type { Meet } from './Meet';

interface Dependencies {
  readonly library: Pick<GameLibrary, 'games'>;
  readonly logbooks: Logbooks;
  readonly records: Pick<Records, 'profile'>;
  readonly starter: Pick<RunStarter, 'nextSeed'>;
}

/** Sets up each kind of meet. Those that read a stored result reject with a message for the player. */
export class Meets {
  constructor(private readonly deps: Dependencies) {}

  private get games(): GameRules[] {
    return this.deps.library.games.map(({ rules }) => rules);
  }

  private get player(): SeatPlayer {
    const { id, name } = this.deps.records.profile;
    return { name, profile: id };
  }

  heatsOn(date: string): Heat[] {
    return heatsOfDay(date, this.games);
  }

  /** Only today's is ranked, and only until it has been played through once. */
  isFirstTry(date: string): boolean {
    return date === today() && (ownResultOn(date, this.deps.logbooks.own)?.mark ?? null) === null;
  }

  async day(date: string, rival: Scorecard | null): Promise<Meet> {
    const { logbooks } = this.deps;
    const contest = new Contest(
      this.heatsOn(date),
      [this.player],
      rival === null ? [] : Contest.rivalsIn(rival),
    );
    if (!this.isFirstTry(date)) return { kind: 'unranked', date, contest };
    const begun = ownResultOn(date, logbooks.own);
    if (begun !== undefined) contest.resume(await logbooks.cardOf(begun));
    return { kind: 'firstTry', date, card: begun?.card ?? newId(), contest };
  }

  /** With no seed, on a new one. */
  event(
    { rules, event, seed = this.deps.starter.nextSeed() }: Pick<Heat, 'rules' | 'event'> & Partial<Heat>,
    rivals: readonly Rival[] = [],
  ): Meet {
    return {
      kind: 'event',
      isRetry: false,
      contest: new Contest([{ rules, event, seed }], [this.player], rivals),
    };
  }

  /** Whatever the scorecard holds, against its ghosts. */
  async race(card: Scorecard): Promise<Meet> {
    if (card.date !== null) return this.day(card.date, card);
    const heats = card.attempts.map((attempt) => heatOf(attempt, this.games));
    const [first, second] = heats;
    if (first !== undefined && second === undefined) return this.event(first, Contest.rivalsIn(card));
    return {
      kind: 'unranked',
      date: null,
      contest: new Contest(heats, [this.player], Contest.rivalsIn(card)),
    };
  }

  party(entrants: NonEmpty<SeatPlayer>): Meet {
    return {
      kind: 'party',
      contest: new Contest(heatsOfParty(this.deps.starter.nextSeed(), this.games), entrants),
    };
  }

  /** A friend's file, once its inputs have been played and found to lead to its score. A day's is entered in that day's table. */
  async check(bytes: Uint8Array, fileName: string): Promise<Scorecard> {
    const { logbooks } = this.deps;
    const card = scorecardFromBytes(bytes, fileName);
    let differences: readonly string[];
    try {
      ({ differences } = verifyScorecard(card, this.games));
    } catch (error) {
      throw new Error(`${fileName} cannot be checked. ${messageOf(error)}`, { cause: error });
    }
    if (differences.length > 0) throw new Error(`${fileName} is not what it claims: ${differences[0]}.`);
    await logbooks.load();
    if (card.date !== null) logbooks.enterFriend(card.date, card);
    return card;
  }
}
