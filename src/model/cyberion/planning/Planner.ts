import type { ReadonlyJourney } from '../Journey';
import { has } from '../story/claims';
import { Board } from './Board';
import { Budget, COSTS } from './Budget';
import type { Deed, Road, Stop } from './Deed';
import type { Errand, Trail } from './Errand';
import { opposite, type Ledger } from './Ledger';
import { Moves, type Move } from './Moves';
import { Roads } from './Roads';
import { Wants } from './Wants';

/** How things stand at one point of the search, to come back to. */
export interface Position {
  readonly here: Stop;
  /** The question that waits for his reply, or blank. */
  readonly question: string;
  readonly trail: Trail | null;
  readonly mark: number;
}

/** What a move does, from the most promising to the least. */
const RANKS = { wins: 0, solves: 1, helps: 2, isNew: 3, explores: 4, repeats: 5 } as const;

/**
 * Plays an adventure on paper, taking every fight as won. It makes by itself each move that can never be
 * regretted, so that only the rest need a search.
 */
export class Planner {
  private readonly budget: Budget;
  private readonly board: Board;
  private readonly ledger: Ledger;
  private readonly roads: Roads;
  private readonly wants: Wants;
  private readonly moves: Moves;
  private here: Stop;
  private question: string;
  private trail: Trail | null = null;

  /** `question` is one that waits for a reply. With `isArriving`, the lines for arriving are yet to be said. */
  constructor(journey: ReadonlyJourney, { question = '', isArriving = false, budget = new Budget() } = {}) {
    this.budget = budget;
    this.question = question;
    this.board = new Board(journey, this.budget);
    this.ledger = this.board.ledger;
    this.roads = new Roads(this.board, this.budget);
    this.wants = new Wants(this.board, this.budget);
    this.moves = new Moves(this.board, this.roads, this.wants, this.budget);
    this.here = this.board.stop(journey.scene.id);
    if (isArriving) this.arriveAt(this.here);
  }

  get position(): Position {
    return { here: this.here, question: this.question, trail: this.trail, mark: this.ledger.mark };
  }

  returnTo({ here, question, trail, mark }: Position): void {
    this.ledger.undoTo(mark);
    Object.assign(this, { here, question, trail });
  }

  /** The walk to the nearest such scene in his range. */
  routeTo(isWanted: (stop: Stop) => boolean): Errand['route'] | null {
    this.roads.survey(this.here);
    const stop = this.roads.nearest(this.here, (one) => (isWanted(one) ? one : null));
    return stop && this.roads.routeTo(stop);
  }

  /**
   * Makes every safe move. Gives the moves that are left, the most promising first, and a key that is the same
   * for any two positions from which the same can be done.
   */
  settle(): { key: string; options: Move[] } {
    this.budget.spend(COSTS.position);
    const replies = this.question === '' ? [] : this.moves.answering(this.question, this.here);
    if (replies.length > 0) {
      const silence: Move = { at: this.here, commands: [], deeds: [] };
      return {
        key: this.keyAt(this.here.scene.id, this.question),
        options: [...this.ranked(replies), silence],
      };
    }
    this.question = '';
    for (;;) {
      const range = this.roads.survey(this.here);
      if (this.makeSafeMoves()) continue;
      const { peaceful, fights } = this.movesInRange();
      const [easiest] = fights;
      if (peaceful.length === 0 && easiest?.foe?.creature.isHostile === true && this.isSafe(easiest)) {
        this.play(easiest);
        continue;
      }
      const lowest = range.reduce((least, { scene }) => Math.min(least, scene.id), Infinity);
      const options = [...this.ranked(peaceful), ...fights, ...this.moves.puttingDown(this.here, range)];
      return { key: this.keyAt(lowest, ''), options };
    }
  }

  /** One of the options that `settle` gave for this position. */
  play(move: Move): void {
    if (move.at !== this.here) this.routeTo((stop) => stop === move.at);
    this.carryOut(move);
  }

  destinationOf({ road, deeds }: Move): Stop | undefined {
    const goesTo = deeds.at(-1)?.goesTo ?? null;
    return goesTo === null ? road?.to : this.board.stop(goesTo);
  }

  private keyAt(scene: number, question: string): string {
    return `${this.ledger.signature} ${scene} ${question}`;
  }

  /** Nearest first. Whether it made any. */
  private makeSafeMoves(): boolean {
    const before = this.trail;
    for (;;) {
      const move =
        this.safeMoveInHand() ?? this.roads.nearestBusy(this.here, (stop) => this.safeMoveIn(stop));
      if (move === null) return this.trail !== before;
      this.carryOut(move);
      this.roads.widen(this.here);
    }
  }

  private safeMoveInHand(): Move | undefined {
    return this.moves.among(this.board.anywhere, this.here).find((move) => this.isSafe(move));
  }

  private safeMoveIn(at: Stop): Move | null {
    if (!this.ledger.holds(at.found)) return { at, commands: [], deeds: [] };
    for (const move of this.moves.peacefulIn(at)) if (this.isSafe(move)) return move;
    return null;
  }

  private movesInRange(): { peaceful: Move[]; fights: Move[] } {
    const peaceful = [this.moves.among(this.board.anywhere, this.here)];
    const fights: (readonly Move[])[] = [];
    this.roads.nearestBusy(this.here, (stop) => {
      peaceful.push(this.moves.peacefulIn(stop));
      return null;
    });
    this.roads.nearest(this.here, (stop) => {
      if (stop.foes.length === 0) return null;
      fights.push(this.moves.fightsIn(stop));
      return null;
    });
    // A friend is fought only if nothing else is left.
    const hardness = ({ foe }: Move): number => (foe?.creature.strength ?? 0) * (foe?.creature.energy ?? 0);
    const isFriend = ({ foe }: Move): number => Number(foe?.creature.isHostile === false);
    return {
      peaceful: peaceful.flat(),
      fights: fights.flat().sort((a, b) => isFriend(a) - isFriend(b) || hardness(a) - hardness(b)),
    };
  }

  /** Equals stay nearest first. */
  private ranked(moves: readonly Move[]): Move[] {
    const { ledger, wants } = this;
    const rankOf = (move: Move): number => {
      this.budget.spend(COSTS.move);
      const changes = move.deeds.flatMap((deed) => deed.changes).filter((change) => !ledger.holds(change));
      if (this.destinationOf(move)?.scene.isWinning === true) return RANKS.wins;
      if (move.road !== undefined) return ledger.holds(move.road.to.found) ? RANKS.repeats : RANKS.explores;
      if (move.deeds.some(({ done }) => ledger.holds(done))) return RANKS.repeats;
      if (changes.some((change) => ledger.isPermanent(change))) return RANKS.solves;
      return changes.some((change) => wants.isNeeded(change)) ? RANKS.helps : RANKS.isNew;
    };
    return moves
      .map((move) => ({ move, rank: rankOf(move) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ move }) => move);
  }

  /** A move is safe if it is new, spoils nothing that another deed wants, and leaves him able to walk back. */
  private isSafe(move: Move): boolean {
    const { ledger, roads } = this;
    const { road, at, foe } = move;
    this.budget.spend(COSTS.move);
    if (road === undefined) {
      const hasAftermath = foe !== undefined && foe.falls.length + this.board.everyFall.length > 0;
      return !hasAftermath && move.deeds.every((deed) => this.isHarmless(deed, move));
    }
    if (road.to.scene.ending !== '') return false;
    const arrivals = this.holding(road.to.arrivals);
    const isNew = !roads.isInRange(road.to) || road.unlocks !== null || arrivals.length > 0;
    if (!isNew || !arrivals.every((deed) => this.isHarmless(deed, move))) return false;

    const before = this.position;
    this.cross(road);
    const isTwoWay =
      roads.isPlain(road) && road.to.roads.some((back) => back.to === at && roads.isPlain(back));
    const hasChanged = ledger.mark > before.mark;
    this.returnTo(before);
    return isTwoWay && (hasChanged || !roads.isInRange(road.to));
  }

  private isHarmless(deed: Deed, { commands: [command] }: Move): boolean {
    const { ledger, wants } = this;
    if (deed.asks !== '' || deed.goesTo !== null || ledger.holds(deed.done)) return false;
    // Two of one object are no better than one, so the second may be wanted later.
    if (deed.gifts.some((item) => ledger.holds(ledger.of(has(item))))) return false;
    // What he is given he can put down again, but he must not at once pick up what he has just put down.
    if (command?.verb === 'pickUp' && ledger.holds(this.board.wasPutDown(command.target ?? 0))) return false;
    const gained = deed.gifts.map((item) => ledger.of(has(item)));
    return deed.changes.every(
      (change) => ledger.holds(change) || gained.includes(change) || !wants.isWanted(opposite(change), deed),
    );
  }

  /** The latest search of the roads must have reached the move's stop. */
  private carryOut(move: Move): void {
    const { at, commands, deeds, road, foe } = move;
    const route = at === this.here ? [] : this.roads.routeTo(at);
    this.budget.spend(2 * COSTS.move);
    const [command] = commands;
    this.here = at;
    this.question = '';
    this.ledger.make(at.found);
    this.happen(deeds);
    if (foe !== undefined) this.happen(this.holding([...foe.falls, ...this.board.everyFall]));
    const destination = this.destinationOf(move);
    if (road !== undefined) this.cross(road);
    else if (destination !== undefined) this.arriveAt(destination);

    const gifts = command?.verb === 'pickUp' ? [] : deeds.flatMap((deed) => deed.gifts);
    const errand = { route, scene: at.scene.id, commands, gifts, endsIn: this.here.scene.id };
    this.trail = { errand, before: this.trail };
  }

  private cross({ unlocks, to }: Road): void {
    if (unlocks !== null) this.ledger.make(unlocks);
    this.arriveAt(to);
  }

  private arriveAt(stop: Stop): void {
    this.here = stop;
    this.question = '';
    this.ledger.make(stop.found);
    this.happen(this.holding(stop.arrivals));
  }

  private holding(deeds: readonly Deed[]): Deed[] {
    this.budget.spend(deeds.length * 2 * COSTS.look);
    return deeds.filter(({ needs }) => this.ledger.holdAll(needs));
  }

  private happen(deeds: readonly Deed[]): void {
    for (const { changes, done, asks } of deeds) {
      for (const change of [...changes, done]) this.ledger.make(change);
      this.question = asks || this.question;
    }
  }
}
