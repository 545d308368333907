import { Random } from '../../core/Random';
import type { Difficulty } from '../../core/RunOptions';
import type { PerkId, UndeadKind } from './kinds';
import { PERK_IDS, PERKS } from './perks/perks';
import { DIFFICULTY_RULES, STOCK_SHARE, TEAMS, type DifficultyRules } from './tuning';
import { WAVES, type WaveSpec } from './waves/waves';

const PURPOSES = ['guest', 'packs', 'task', 'fight', 'offers', 'stock'] as const;

export interface DealtWave extends WaveSpec {
  /** From 1. */
  readonly number: number;
  readonly guest: UndeadKind | null;
}

/** What is settled for a whole run, and all that its seed deals. */
export class Terms {
  constructor(
    private readonly seed: number,
    readonly difficulty: Difficulty,
    readonly seats: 1 | 2,
    /** In place of the usual fifteen. */
    private readonly ownWaves: readonly WaveSpec[] | null,
  ) {}

  get waves(): readonly WaveSpec[] {
    return this.ownWaves ?? WAVES;
  }

  get rules(): DifficultyRules {
    return DIFFICULTY_RULES[this.difficulty];
  }

  get team(): (typeof TEAMS)[1 | 2] {
    return TEAMS[this.seats];
  }

  /** The perks that the trader carries tonight. Each gun's own is always among them. */
  get stock(): PerkId[] {
    const general = PERK_IDS.filter((id) => PERKS[id].gun === undefined);
    const absent = this.randomFor('stock')
      .shuffled(general)
      .filter(
        (id, place) => place >= Math.round(general.length * STOCK_SHARE[PERKS[id].isRare ? 'rare' : 'usual']),
      );
    return PERK_IDS.filter((id) => !absent.includes(id));
  }

  wave(number: number): DealtWave {
    const spec = this.waves[number - 1];
    if (spec === undefined) throw new RangeError(`Escape has no wave ${number}.`);
    const guest = spec.guests.length === 0 ? null : this.randomFor('guest', number).pick(spec.guests);
    return { ...spec, number, guest };
  }

  /** A stream of its own for each purpose in each wave, so nothing that a player does changes what is dealt next. */
  randomFor(purpose: (typeof PURPOSES)[number], ...keys: number[]): Random {
    const mixed = [PURPOSES.indexOf(purpose), ...keys].reduce(
      (seed, key) => new Random((seed + key) >>> 0).nextSeed(),
      new Random(this.seed).nextSeed(),
    );
    return new Random(mixed);
  }
}
