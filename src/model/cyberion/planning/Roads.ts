import { DIRECTIONS, type Direction } from '../compass';
import type { Board } from './Board';
import { COSTS, type Budget } from './Budget';
import type { Deed, Occasion, Road, Stop } from './Deed';
import type { Ledger } from './Ledger';

const SIDES = DIRECTIONS.length;
const NOWHERE = -1;

/**
 * Finds the way about. A road is plain if walking it changes nothing, and the hero's range is all that he can
 * reach, and come back from, by plain roads. Within it, where he stands makes no difference.
 *
 * A large adventure is searched once for each of thousands of errands, so what a search needs to know of a stop
 * is kept in flat arrays, by the stop's index, and worked out again only when a fact that bears on it changes.
 */
export class Roads {
  private readonly ledger: Ledger;
  private readonly stops: readonly Stop[];
  /** For each of a stop's roads, where it leads if it is plain. */
  private readonly plainExits: Int32Array;
  /** 1 where there may be something to do. */
  private readonly busy: Uint8Array;
  /** The number of the latest search to reach each stop, and of the latest survey to find it in range. */
  private readonly searchedIn: Int32Array;
  private readonly surveyedIn: Int32Array;
  /** The place in `plainExits` of the road by which that search came. */
  private readonly reachedBy: Int32Array;
  private readonly queue: Int32Array;
  private searches = 0;
  private surveys = 0;

  constructor(
    private readonly board: Pick<Board, 'ledger' | 'stops' | 'stale'>,
    private readonly budget: Budget,
  ) {
    const { length } = board.stops;
    this.ledger = board.ledger;
    this.stops = board.stops;
    this.plainExits = new Int32Array(length * SIDES).fill(NOWHERE);
    this.busy = new Uint8Array(length);
    this.searchedIn = new Int32Array(length);
    this.surveyedIn = new Int32Array(length);
    this.reachedBy = new Int32Array(length);
    this.queue = new Int32Array(length);
  }

  isInRange({ index }: Stop): boolean {
    return this.surveyedIn[index] === this.surveys;
  }

  /** Measures the range afresh, and gives it. */
  survey(here: Stop): Stop[] {
    this.search(here, 'anywhere', () => null);
    this.surveys++;
    this.widen(here);
    const range = [here];
    for (const stop of range) {
      this.budget.spend(COSTS.look * (stop.entrances.length + 1));
      for (const { from } of stop.entrances) {
        if (
          this.searchedIn[from.index] !== this.searches ||
          this.isInRange(from) ||
          !this.leadsTo(from, stop)
        )
          continue;
        this.widen(from);
        range.push(from);
      }
    }
    return range;
  }

  /** For a stop that is known to have joined the range, which saves measuring it all again. */
  widen({ index }: Stop): void {
    this.surveyedIn[index] = this.surveys;
  }

  /** The first answer that `ask` gives in the range, nearest stop first. */
  nearest<Answer>(here: Stop, ask: (stop: Stop) => Answer | null): Answer | null {
    return this.search(here, 'range', ask);
  }

  /** The same, but it passes over the stops where there is surely nothing peaceful to do. */
  nearestBusy<Answer>(here: Stop, ask: (stop: Stop) => Answer | null): Answer | null {
    return this.search(here, 'busy', ask);
  }

  /** To a stop that the latest search reached. */
  routeTo({ index }: Stop): Direction[] {
    const route: Direction[] = [];
    for (let exit = this.reachedBy[index] ?? NOWHERE; exit !== NOWHERE;) {
      const from = Math.floor(exit / SIDES);
      route.push(this.stops[from]?.roads[exit % SIDES]?.direction ?? 'north');
      exit = this.reachedBy[from] ?? NOWHERE;
    }
    this.budget.spend(route.length * COSTS.routeStep);
    return route.reverse();
  }

  isOpen({ barriers }: Road): boolean {
    return this.firstOf(barriers) === undefined;
  }

  isPlain(road: Road): boolean {
    const { to, unlocks } = road;
    if (to.scene.ending !== '' || (unlocks !== null && !this.ledger.holds(unlocks))) return false;
    return this.isOpen(road) && !to.arrivals.some((deed) => this.wouldMatter(deed));
  }

  outcomeOf({ inHand, deeds }: Occasion): Deed | undefined {
    this.budget.spend(COSTS.look);
    return this.ledger.holdAll(inHand) ? this.firstOf(deeds) : undefined;
  }

  /** The one that happens. */
  firstOf(deeds: readonly Deed[]): Deed | undefined {
    for (const deed of deeds) {
      this.budget.spend(COSTS.look + deed.needs.length);
      if (this.ledger.holdAll(deed.needs)) return deed;
    }
    return undefined;
  }

  private wouldMatter({ needs, changes, asks }: Deed): boolean {
    this.budget.spend(COSTS.look + needs.length + changes.length);
    return this.ledger.holdAll(needs) && (asks !== '' || !this.ledger.holdAll(changes));
  }

  private leadsTo(from: Stop, to: Stop): boolean {
    for (let side = 0; side < SIDES; side++)
      if (this.plainExits[from.index * SIDES + side] === to.index) return true;
    return false;
  }

  private refresh(stop: Stop): void {
    const { index, roads, occasions, found } = stop;
    this.budget.spend(COSTS.move);
    let isBusy = !this.ledger.holds(found);
    for (const [side, road] of roads.entries()) {
      const isPlain = this.isPlain(road);
      this.plainExits[index * SIDES + side] = isPlain ? road.to.index : NOWHERE;
      isBusy ||= !isPlain && this.isOpen(road);
    }
    isBusy ||= occasions.some((occasion) => {
      const deed = this.outcomeOf(occasion);
      return deed !== undefined && (deed.goesTo !== null || this.wouldMatter(deed));
    });
    this.busy[index] = Number(isBusy);
    // Nothing watches the lines for arriving next door, so such a stop is never taken on trust.
    this.board.stale[index] = Number(roads.some(({ to }) => to.arrivals.length > 0));
  }

  private search<Answer>(
    here: Stop,
    scope: 'anywhere' | 'range' | 'busy',
    ask: (stop: Stop) => Answer | null,
  ): Answer | null {
    const { plainExits, searchedIn, surveyedIn, reachedBy, queue, busy, surveys } = this;
    const { stale } = this.board;
    const search = ++this.searches;
    let answer: Answer | null = null;
    let [next, end] = [0, 1];
    queue[0] = here.index;
    searchedIn[here.index] = search;
    reachedBy[here.index] = NOWHERE;
    while (answer === null && next < end) {
      const index = queue[next++] ?? 0;
      if (stale[index] === 1) this.refresh(this.stopAt(index));
      let isWorthAsking = scope === 'range' || busy[index] === 1;
      for (let exit = index * SIDES; exit < (index + 1) * SIDES; exit++) {
        const to = plainExits[exit] ?? NOWHERE;
        if (to === NOWHERE || searchedIn[to] === search) continue;
        if (scope === 'anywhere' || surveyedIn[to] === surveys) {
          searchedIn[to] = search;
          reachedBy[to] = exit;
          queue[end++] = to;
        } else {
          isWorthAsking = true;
        }
      }
      if (!isWorthAsking || scope === 'anywhere') continue;
      this.budget.spend(COSTS.look);
      answer = ask(this.stopAt(index));
    }
    this.budget.spend(next * COSTS.stop);
    return answer;
  }

  private stopAt(index: number): Stop {
    const stop = this.stops[index];
    if (stop === undefined) throw new RangeError(`There is no stop ${index}.`);
    return stop;
  }
}
