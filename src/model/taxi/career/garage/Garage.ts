import type { Random } from '../../../core/Random';
import type { Announcer } from '../CareerEvent';
import type { CabSpec } from '../kinds';
import { CAREER } from '../tuning';
import { PART_IDS, PARTS, specWith, type Part, type PartId } from './parts';

export type Refusal = 'fitted' | 'noTime' | 'tooDear';

export interface Offer extends Part {
  readonly id: PartId;
  readonly refusal: Refusal | null;
}

/** The player's savings, the parts on the cab, and those for sale. */
export class Garage {
  savedCents = 0;
  fittingsLeft = 0;
  private shelf: PartId[] = [];

  constructor(
    private readonly random: Random,
    private readonly events: Announcer,
    readonly fitted: PartId[],
  ) {}

  get spec(): CabSpec {
    return specWith(this.fitted);
  }

  get offers(): Offer[] {
    return this.shelf.map((id) => ({ ...PARTS[id], id, refusal: this.refusalOf(id) }));
  }

  deposit(cents: number): void {
    this.savedCents += cents;
  }

  /** Every part is shuffled, fitted or not, so that what was bought does not change the order of the rest. */
  restock(): void {
    const unfitted = this.random.shuffled(PART_IDS).filter((id) => !this.fitted.includes(id));
    this.shelf = unfitted.slice(0, CAREER.shelf).sort((a, b) => PARTS[a].cents - PARTS[b].cents);
    this.fittingsLeft = CAREER.fittings;
  }

  buy(part: PartId): void {
    if (!this.shelf.includes(part) || this.refusalOf(part) !== null)
      return this.events.emit({ type: 'partRefused', part });
    this.savedCents -= PARTS[part].cents;
    this.fitted.push(part);
    this.fittingsLeft--;
    this.events.emit({ type: 'partFitted', part });
  }

  private refusalOf(id: PartId): Refusal | null {
    if (this.fitted.includes(id)) return 'fitted';
    if (this.fittingsLeft === 0) return 'noTime';
    return PARTS[id].cents > this.savedCents ? 'tooDear' : null;
  }
}
