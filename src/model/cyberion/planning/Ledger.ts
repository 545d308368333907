import { Random } from '../../core/Random';
import { isPermanent, type Claim } from '../story/claims';

/** A claim as a number, which is far quicker to test: twice the index of its fact, plus 1 if it says so. */
export type Literal = number;

export function opposite(literal: Literal): Literal {
  return literal ^ 1;
}

/** A signature has 52 bits, drawn in two halves, so that a sum of two is still exact. */
const HALF = 1 << 26;
const SIGNATURE_LIMIT = HALF * HALF;

/** The facts of one line of play, as the search tries it out and takes it back. */
export class Ledger {
  /** Equal for two states with the same facts, and as good as never for any others. */
  signature = 0;
  private readonly indexes = new Map<string, number>();
  private readonly values: number[] = [];
  private readonly permanent: boolean[] = [];
  private readonly weights: number[] = [];
  private readonly changed: number[] = [];
  private readonly watchers: (number[] | undefined)[] = [];
  private readonly random = new Random(1);

  /** `holdsAtFirst` says how the facts stand where the search begins. `onChange` is given a changed fact's watchers. */
  constructor(
    private readonly holdsAtFirst: (claim: Claim) => boolean,
    private readonly onChange: (watchers: readonly number[]) => void,
  ) {}

  /** For `undoTo`. */
  get mark(): number {
    return this.changed.length;
  }

  of(claim: Claim): Literal {
    const index =
      this.indexes.get(claim.fact) ??
      this.add(claim.fact, this.holdsAtFirst(claim) === claim.isSo, isPermanent(claim), this.newWeight());
    return 2 * index + Number(claim.isSo);
  }

  /** A fact of the search's own, such as that an object lies in some scene. */
  own(fact: string, isSoAtFirst: boolean): Literal {
    return 2 * (this.indexes.get(fact) ?? this.add(fact, isSoAtFirst, false, this.newWeight())) + 1;
  }

  /** One that only guides the search, so that two states which differ in it alone are the same. */
  memo(isSoAtFirst: boolean): Literal {
    return 2 * this.add(null, isSoAtFirst, false, 0) + 1;
  }

  watch(literal: Literal, watcher: number): void {
    const watchers = (this.watchers[literal >> 1] ??= []);
    if (watchers.at(-1) !== watcher) watchers.push(watcher);
  }

  holds(literal: Literal): boolean {
    return this.values[literal >> 1] === (literal & 1);
  }

  holdAll(literals: readonly Literal[]): boolean {
    for (const literal of literals) if (this.values[literal >> 1] !== (literal & 1)) return false;
    return true;
  }

  isPermanent(literal: Literal): boolean {
    return this.permanent[literal >> 1] === true;
  }

  canNeverHold(literal: Literal): boolean {
    return (literal & 1) === 0 && this.isPermanent(literal) && !this.holds(literal);
  }

  make(literal: Literal): void {
    if (this.holds(literal)) return;
    this.flip(literal >> 1);
    this.changed.push(literal >> 1);
  }

  undoTo(mark: number): void {
    for (const index of this.changed.splice(mark)) this.flip(index);
  }

  private flip(index: number): void {
    const isSo = this.values[index] === 0;
    const weight = this.weights[index] ?? 0;
    this.values[index] = Number(isSo);
    this.signature = (this.signature + (isSo ? weight : SIGNATURE_LIMIT - weight)) % SIGNATURE_LIMIT;
    this.onChange(this.watchers[index] ?? []);
  }

  private add(fact: string | null, isSo: boolean, isForGood: boolean, weight: number): number {
    if (fact !== null) this.indexes.set(fact, this.values.length);
    this.permanent.push(isForGood);
    this.weights.push(weight);
    this.watchers.push(undefined);
    return this.values.push(Number(isSo)) - 1;
  }

  private newWeight(): number {
    return this.random.integer(0, HALF - 1) * HALF + this.random.integer(0, HALF - 1);
  }
}
