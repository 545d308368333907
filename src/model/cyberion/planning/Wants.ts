import { CUES } from '../story/cues';
import type { Board } from './Board';
import { COSTS, type Budget } from './Budget';
import { isEffective, type Deed, type Occasion } from './Deed';
import { opposite, type Literal } from './Ledger';

/** Which deeds would be the worse for each fact's changing. A change that none would mind can never be regretted. */
export class Wants {
  private readonly wanters = new Map<Literal, Deed[]>();
  private readonly testedOnRoads = new Set<Literal>();
  /** One line can be among the deeds of many occasions. */
  private readonly addedFor = new Set<Deed>();
  private readonly addedAgainst = new Set<Deed>();

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
  ) {
    const { stops, anywhere, journey } = board;
    const { script } = journey.adventure;
    for (const occasion of anywhere) this.addOccasion(occasion);
    for (const { occasions, roads, arrivals, foes } of stops) {
      for (const occasion of occasions) this.addOccasion(occasion);
      for (const { barriers } of roads) for (const barrier of barriers) this.addAgainst(barrier);
      for (const arrival of arrivals) this.addEitherWay(arrival);
      for (const { needs } of [...roads.flatMap(({ barriers }) => barriers), ...arrivals])
        for (const need of needs) this.testedOnRoads.add(need);
      for (const { falls } of foes) for (const fall of falls) this.addEitherWay(fall);
    }
    for (const fall of board.everyFall) this.addEitherWay(fall);
    for (const question of new Set(script.lines.map(({ asks }) => asks)))
      for (const reply of board.deedsFor(CUES.reply(question))) this.addFor(reply);
  }

  /** By any deed that can still happen, but for the one that is `excused`. */
  isWanted(literal: Literal, excused?: Deed): boolean {
    const { ledger } = this.board;
    return (this.wanters.get(literal) ?? []).some((deed) => {
      this.budget.spend(COSTS.look + 2 * deed.needs.length);
      return deed.done !== excused?.done && !deed.needs.some((need) => ledger.canNeverHold(need));
    });
  }

  bearsOnRoads(literal: Literal): boolean {
    return this.testedOnRoads.has(literal) || this.testedOnRoads.has(opposite(literal));
  }

  /** By a deed that does more than put a question. */
  isNeeded(literal: Literal): boolean {
    const wanters = this.wanters.get(literal) ?? [];
    this.budget.spend(COSTS.look + wanters.length);
    return wanters.some(({ asks }) => asks === '');
  }

  /** A deed wants its own needs, and wants those that come before it not to hold. */
  private addOccasion({ inHand, deeds }: Occasion): void {
    for (const deed of deeds.filter(isEffective)) {
      this.addFor(deed);
      for (const need of inHand) this.add(need, deed);
    }
    for (const deed of deeds.slice(0, -1)) this.addAgainst(deed);
  }

  /** Nobody chooses whether these happen. */
  private addEitherWay(deed: Deed): void {
    this.addFor(deed);
    this.addAgainst(deed);
  }

  private addFor(deed: Deed): void {
    if (this.addedFor.has(deed)) return;
    this.addedFor.add(deed);
    for (const need of deed.needs) this.add(need, deed);
  }

  private addAgainst(deed: Deed): void {
    if (this.addedAgainst.has(deed)) return;
    this.addedAgainst.add(deed);
    for (const need of deed.needs) this.add(opposite(need), deed);
  }

  private add(literal: Literal, deed: Deed): void {
    const wanters = this.wanters.get(literal) ?? [];
    wanters.push(deed);
    this.wanters.set(literal, wanters);
  }
}
