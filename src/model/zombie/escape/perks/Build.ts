import { sumOf } from '../../../core/sumOf';
import type { PerkId } from '../kinds';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { PLAIN_TRAITS, runHook, type Holding, type Moments, type Traits } from './Perk';
import { PERKS } from './perks';

// prettier-ignore
const MOMENTS: readonly (keyof Moments)[] = [
  'onWave', 'onWaveEnd', 'onTick', 'onShot', 'onHit', 'onKill', 'onBurn', 'onBlast', 'onRoll', 'onHurt', 'onCash',
];

/** The perks that one survivor holds, and what they add up to. */
export class Build {
  /** In the order that they were first taken. */
  holdings: readonly Holding[] = [];
  traits: Traits;
  /** Those that act on each moment, since most moments come many times a tick and concern few perks. */
  private listeners: Partial<Record<keyof Moments, readonly Holding[]>> = {};

  constructor(
    private readonly owner: Survivor,
    born: Partial<Traits>,
  ) {
    this.traits = { ...PLAIN_TRAITS, ...born };
  }

  /** Counting each of those held several times over. */
  get size(): number {
    return sumOf(this.holdings, ({ count }) => count);
  }

  countOf(id: PerkId): number {
    return this.holdings.find(({ source }) => source === id)?.count ?? 0;
  }

  add(id: PerkId): void {
    const holding = { owner: this.owner, source: id, count: this.countOf(id) + 1 };
    this.holdings =
      holding.count === 1
        ? [...this.holdings, holding]
        : this.holdings.map((each) => (each.source === id ? holding : each));
    for (const moment of MOMENTS)
      this.listeners[moment] = this.holdings.filter(({ source }) => moment in PERKS[source]);

    const traits = { ...this.traits };
    for (const [trait, more] of Object.entries(PERKS[id].adds ?? {})) traits[trait as keyof Traits] += more;
    this.traits = traits;
  }

  trigger<Moment extends keyof Moments>(moment: Moment, what: Moments[Moment], arena: Surroundings): void {
    for (const holding of this.listeners[moment] ?? [])
      runHook(PERKS[holding.source], moment, holding, what, arena);
  }
}
